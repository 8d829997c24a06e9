#!/usr/bin/env bash
# Checks that the instruction sets' object files define no code that others could link to by mistake.
# core/plan/kernels.h says why. The arguments are all of core/'s object files.
set -euo pipefail
checked=0
for object in "$@"; do
  [[ $object =~ /kernels/(avx[0-9a-z]*|neon|portable)\.cpp\.o$ ]] || continue
  checked=$((checked + 1))
  if nm --demangle --defined-only "$object" | grep -E ' [TW] '; then
    echo "$object must not export the functions above"
    exit 1
  fi
done
((checked > 0))
