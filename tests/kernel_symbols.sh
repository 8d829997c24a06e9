#!/usr/bin/env bash
# Checks that the instruction sets' object files define no code that others could link to by mistake.
# core/plan/kernels.h says why. The arguments are all of core/'s object files.
set -euo pipefail
checked=0
for object in "$@"; do
  [[ $object =~ /kernels/(avx[0-9a-z]*|neon|portable)\.cpp\.o$ ]] || continue
  checked=$((checked + 1))
  symbols=$(nm --demangle --defined-only "$object")
  [[ $symbols == *' t '* ]] || { echo "nm shows no code in $object" && exit 1; }
  if grep -E ' [TW] ' <<<"$symbols"; then
    echo "$object must not export the functions above"
    exit 1
  fi
done
((checked > 0))
