packages:
  - packages/*
  - examples/*

# Nothing compiles at install, so the main job needs no compiler. The test command builds hnswlib-node.
allowBuilds:
  esbuild: false
  hnswlib-node: false
  onnxruntime-node: false
  protobufjs: false

# Optional peers are installed only by the packages that test against them.
autoInstallPeers: false
minimumReleaseAgeExclude:
  - zod@4.7.2
permissions:
  ai:
    skills: false
verifyDepsBeforeRun: false
