#!/usr/bin/env bash
# Sets up what a command needs, inside this folder, and runs it.
set -euo pipefail

usage() {
  cat >&2 <<'USAGE'
usage: ./setup.sh COMMAND [ARGS]
  demo               review a sample file with a skill (takes --model and --base-url)
  web-chat           serve a chat page on loopback (takes --port, --model and --base-url)
  test               build and run the tests (takes vitest's arguments)
  test-slow          run the long suites (takes vitest's arguments)
  test-installation  install the packages into empty folders, and use them there
  lint-workflows     check the GitHub workflows with actionlint
  skillbelt          run the skillbelt command
  pack               write the seven tarballs to the given folder
  bench              run the benchmarks
  pnpm               run the pinned pnpm
USAGE
  exit 2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
toolchain=$root/.toolchain
export PATH=$toolchain/pnpm/node_modules/.bin:$toolchain/node/bin:$PATH TURBO_TELEMETRY_DISABLED=1

fail() {
  echo "setup: $*" >&2
  exit 1
}

# quietly WHAT COMMAND...: shows the command's output only if it fails, so that the job's own output comes first.
quietly() {
  local what=$1
  shift
  mkdir -p "$toolchain"
  if [ -t 2 ]; then printf '%s...' "$what" >&2; fi
  if ! (cd "$root" && "$@") >"$toolchain/setup.log" 2>&1 </dev/null; then
    cat "$toolchain/setup.log" >&2
    fail "$what failed."
  fi
  if [ -t 2 ]; then printf '\r\033[K' >&2; fi
}

# provide NAME CHECK ADVICE PACKAGES...: unless CHECK passes, fetches the packages from conda-forge or gives the advice.
provide() {
  local name=$1 check=$2 advice=$3
  shift 3
  if eval "$check" >/dev/null 2>&1; then return; fi
  # What came with the package goes last on PATH, so that it hides nothing of the system's.
  PATH=$PATH:$toolchain/$name/bin
  if [ ! -d "$toolchain/$name/conda-meta" ] || ! eval "$check" >/dev/null 2>&1; then
    command -v micromamba >/dev/null || fail "install $advice. With micromamba on PATH, this script fetches it by itself."
    quietly "Fetching $name" micromamba create --yes --prefix "$toolchain/$name" --override-channels --channel conda-forge "$@"
    hash -r
  fi
}

node_is_recent() {
  node -e 'process.exit(parseInt(process.versions.node) >= 26 ? 0 : 1)'
}

# Tells the tests where a PostgreSQL server with pgvector is.
find_postgres() {
  local config
  for config in "$toolchain/postgres/bin/pg_config" pg_config; do
    if [ -x "$("$config" --bindir)/initdb" ] && [ -f "$("$config" --sharedir)/extension/vector.control" ]; then
      POSTGRES_BIN=$("$config" --bindir)
      export POSTGRES_BIN
      return
    fi
  done
  return 1
}

install() {
  provide node node_is_recent 'Node.js 26 or later (https://nodejs.org)' 'nodejs=26'
  local version
  version=$(sed -n 's/.*"packageManager": "pnpm@\([0-9.]*\).*/\1/p' "$root/package.json")
  if ! grep -qs "\"version\": \"$version\"" "$toolchain/pnpm/node_modules/pnpm/package.json"; then
    quietly 'Fetching pnpm' npm install --prefix "$toolchain/pnpm" "pnpm@$version"
    hash -r
  fi
  quietly 'Installing packages' pnpm install --frozen-lockfile --ignore-scripts
}

build() {
  install
  quietly Building pnpm build
}

provide_sandbox() {
  if [ "$(uname)" = Linux ]; then
    provide bubblewrap 'command -v bwrap' 'bubblewrap 0.11 or later (apt install bubblewrap, or dnf install bubblewrap)' bubblewrap
  fi
}

require_chromium() {
  command -v "${CHROMIUM:-chromium}" >/dev/null || fail 'install Chromium (apt install chromium), or name it in CHROMIUM.'
}

provide_postgres() {
  provide postgres find_postgres 'PostgreSQL with pgvector (https://github.com/pgvector/pgvector#installation)' postgresql pgvector
  find_postgres 2>/dev/null || fail 'PostgreSQL with pgvector did not install.'
}

provide_test_programs() {
  provide_sandbox
  provide socat 'command -v socat' 'socat (apt install socat, or brew install socat)' socat
  provide git 'command -v git' git git
  provide python 'command -v python3' 'Python 3' python
  provide_postgres

  local hnswlib=$root/packages/semantic-index/node_modules/hnswlib-node
  if [ ! -f "$hnswlib/build/Release/addon.node" ]; then
    provide compiler 'command -v c++ && command -v make' 'a C++ compiler and make (apt install build-essential)' cxx-compiler make
    # Node's own headers, so that node-gyp downloads none.
    quietly 'Compiling hnswlib-node' env "npm_config_nodedir=$(node -p 'path.resolve(process.execPath, "../..")')" \
      npm run rebuild --prefix "$hnswlib"
  fi
}

[ $# -gt 0 ] || usage
command=$1
shift
case $command in
  demo) build; provide_sandbox; exec node "$root/examples/code-review/src/main.ts" "$@" ;;
  web-chat) build; exec node "$root/examples/web-chat/src/main.ts" "$@" ;;
  test) build; provide_test_programs; cd "$root"; exec pnpm test "$@" ;;
  test-slow)
    build
    provide_test_programs
    provide poppler 'command -v pdftoppm' 'poppler (apt install poppler-utils)' poppler
    provide llama 'command -v llama-server' 'llama.cpp (https://github.com/ggml-org/llama.cpp)' 'llama.cpp=*=cpu*'
    command -v soffice >/dev/null || fail 'install LibreOffice Writer (apt install libreoffice-writer).'
    require_chromium
    cd "$root"
    exec pnpm test:slow "$@"
    ;;
  test-installation)
    build
    provide_sandbox
    provide bun 'command -v bun' 'Bun (https://bun.sh)' bun
    require_chromium
    cd "$root"
    exec pnpm test --config .ci/installation/vitest.config.ts "$@"
    ;;
  lint-workflows)
    provide actionlint 'command -v actionlint' 'actionlint (https://github.com/rhysd/actionlint)' actionlint
    cd "$root"
    exec actionlint
    ;;
  skillbelt) build; provide_sandbox; exec node "$root/packages/agent/dist/cli.cjs" "$@" ;;
  pack)
    mkdir -p "${1:?name a folder for the tarballs}"
    destination=$(cd "$1" && pwd)
    build
    quietly Packing pnpm --filter '@skillbelt/*' pack --pack-destination "$destination"
    ls "$destination"/skillbelt-*.tgz
    ;;
  bench)
    provide_sandbox
    provide socat 'command -v socat' socat socat
    provide_postgres
    provide search 'command -v rg && command -v fd' 'ripgrep and fd' ripgrep fd-find
    build
    exec node "$root/examples/benchmarks/src/main.ts" "$@"
    ;;
  pnpm) install; cd "$root"; exec pnpm "$@" ;;
  *) usage ;;
esac
