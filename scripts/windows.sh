# Sourced by `scripts/test --windows`: conda-forge's Windows builds of Python and the JDK, under Wine.
for program in wine micromamba x86_64-w64-mingw32-ld; do
    command -v $program >/dev/null || {
        echo "$program is needed. Debian has wine, wine64 and binutils-mingw-w64-x86-64." >&2
        exit 2
    }
done
home=${SHIM_WINDOWS:-$root/build/windows}
export WINEPREFIX=$home/wine WINEDEBUG=-all
mkdir -p "$home"

[ -e "$home/env/python.exe" ] ||
    CONDA_SUBDIR=win-64 micromamba create --quiet --yes --prefix "$home/env" --platform win-64 \
        --channel conda-forge python=3.11 openjdk=17
if [ "$root/pyproject.toml" -nt "$home/installed" ]; then
    # pip judges markers by this system, so what only Windows needs is named.
    python -m pip install --quiet --disable-pip-version-check --upgrade --platform win_amd64 \
        --python-version 3.11 --only-binary :all: --target "$home/env/Lib/site-packages" \
        "$root[dask,grpc,remote,testing]" cloudpickle colorama kafka-python playwright pytest-xdist \
        python-snappy selenium trustme "numpy<2" # Wine 8 lacks a function that numpy 2 calls
    rm -r "$home/env/Lib/site-packages/shim"
    mkdir -p "$home/env/Scripts" && cp "$home/env/Lib/site-packages/bin/ruff.exe" "$_"
    wine winecfg -v win10
    # Programs in Rust, such as ruff, need this function. Wine 8 has it only under its old name.
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$home/prng.def"
    x86_64-w64-mingw32-ld --shared --entry 0 "$home/prng.def" \
        -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    touch "$home/installed"
fi

on_windows() { echo "Z:${1//\//\\}"; }
# The jars are this system's, and Windows' protoc joins them.
export SHIM_CACHE=$(on_windows "$(python -c 'from shim.jvm import _jars
for artifact in _jars.locked("4.x"):
    if "windows" in artifact.file_name:
        _jars.obtain(artifact)
print(_jars.cache_folder())')")
export JAVA_HOME=$(on_windows "$home/env/Library/lib/jvm") PYTHONPATH=$(on_windows "$root")
export WINEPATH="$(on_windows "$home/env");$(on_windows "$home/env/Library/bin")"
trap 'wineserver -k || true' EXIT
# Wine's desktop would hold the pipes of the first program that needs it, so this one comes first.
keep_desktop='import ctypes, time; ctypes.windll.user32.GetDesktopWindow(); print(flush=True); time.sleep(1e6)'
read -r < <(wine "$home/env/python.exe" -c "$keep_desktop" </dev/null 2>&1)
# Python cannot use a terminal or a file of ours for its standard streams, but it can use a pipe.
windows_python() { wine "$home/env/python.exe" "$@" </dev/null 2>&1 | cat; }
