# Sourced by the other scripts: makes .venv, and installs the project with $extras into it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${SHIM_VENV:-$root/.venv}${venv_suffix:-}

if [ ! -x "$venv/bin/python" ]; then
    "${PYTHON:-python3}" -m venv "$venv" || {
        rm -f "$venv/bin/python"
        echo "Python 3.10 or newer is needed, with venv (Debian: sudo apt install python3-venv)." >&2
        exit 2
    }
fi
export PATH="$venv/bin:$PATH"
unset PYTHONDONTWRITEBYTECODE # or each of hundreds of processes would compile the package anew

# Installing writes the stubs and compiles, so it is done again when their sources change.
stamp="$venv/installed${extras:+-$extras}"
sources=("$root/pyproject.toml" "$root"/shim/{_codegen/stubs.py,_spelling/signatures.py,_{jdk,grpc}/exports.py,_jdk/lang/integers.py} "$root"/shim/_runtime "$root"/shim/conformance/_{compare/causes,files/wrappings/runs}.py)
if [ ! -e "$stamp" ] || [ -n "$(find "${sources[@]}" -type f -newer "$stamp" ! -name '*.pyc' ! -name '*.so')" ]; then
    echo "Installing protoshim${extras:+[$extras]} into $venv ..." >&2
    env -u SHIM_INTERPRETED python -m pip install --quiet --disable-pip-version-check \
        -e "$root${extras:+[$extras]}" ${pins:+"$pins"} >&2
    touch "$stamp"
fi
