#!/usr/bin/env bash
# Installs TensorFlow for Node in .tensorflow/, for training only.
# tfjs-node's own installer downloads libtensorflow from outside any package registry, so the
# library comes from conda-forge instead and the binding is compiled against it.
set -euo pipefail

for tool in micromamba make g++ python3; do
  command -v "$tool" >/dev/null || {
    echo "Setting up training needs $tool on the PATH." >&2
    exit 1
  }
done

root=$(cd "$(dirname "$0")/../.." && pwd)
home=$root/.tensorflow
library=$home/libtensorflow
binding=$home/node_modules/@tensorflow/tfjs-node
version=$(node -p "require('$root/package.json').dependencies['@tensorflow/tfjs-core']")

mkdir -p "$home"
cd "$home"
# The files are patched below, so they must be copies and not links into micromamba's cache.
rm -rf "$library"
micromamba create --yes --quiet --always-copy --prefix "$library" \
  --override-channels --channel conda-forge 'libtensorflow=2.19.1=cpu*' patchelf

# Node has already loaded the system's libstdc++.so.6, which may be too old for these libraries.
# Naming conda's copy in full makes the loader fetch it too, with no LD_LIBRARY_PATH to set.
runtime=$(basename "$(realpath "$library/lib/libstdc++.so.6")")
find "$library/lib" -maxdepth 1 -type f -name '*.so*' | while read -r file; do
  if [[ $("$library/bin/patchelf" --print-needed "$file" 2>/dev/null) == *libstdc++.so.6* ]]; then
    "$library/bin/patchelf" --replace-needed libstdc++.so.6 "$runtime" "$file"
  fi
done

echo '{ "private": true }' >package.json
npm install --ignore-scripts --no-audit --no-fund "@tensorflow/tfjs-node@$version"
# The binding must register its backend with the project's copy of tfjs, not a copy of its own.
find node_modules/@tensorflow -mindepth 1 -maxdepth 1 ! -name tfjs-node -exec rm -rf {} +

mkdir -p "$binding/deps"
ln -sfn "$library/include" "$binding/deps/include"
ln -sfn "$library/lib" "$binding/deps/lib"

# Node's headers sit beside the executable, which saves another download.
node_prefix=$(node -p "path.resolve(fs.realpathSync(process.execPath), '../..')")
cd "$binding"
LDFLAGS="-Wl,-rpath,'$library/lib'" npx node-pre-gyp rebuild --build-from-source \
  --nodedir="$node_prefix" --loglevel=warn
node -e "require('$binding').scalar(1).square().dataSync()"
echo 'TensorFlow is ready for training.'
