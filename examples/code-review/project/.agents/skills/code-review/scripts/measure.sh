#!/usr/bin/env bash
set -eu
echo "$(grep -c '' "$1") lines, $(grep -c '^ *def ' "$1") functions"
