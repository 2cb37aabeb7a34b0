#!/bin/sh
# The work of `make install` and `make uninstall`, which set $prefix and $destdir.
set -eu
umask 022
python=$(.ci/python)

case $prefix in
/*) ;;
*) echo "PREFIX must be an absolute path, not $prefix" >&2 && exit 2 ;;
esac
prefix=$(realpath -ms -- "$prefix")
stage=${destdir:+$(realpath -m -- "$destdir")}
venv=$stage${prefix%/}/lib/passage
link=$stage${prefix%/}/bin/passage
target=../lib/passage/bin/passage

link_is_ours() {
    [ "$(readlink "$link")" = "$target" ]
}

if [ "$1" = uninstall ]; then
    "$python" -B -m passage uninstall --system --prefix "$prefix" --destdir "$stage"
    if link_is_ours; then rm "$link"; fi
    if [ -f "$venv/pyvenv.cfg" ]; then rm -r "$venv"; fi
    exit
fi

# A password manager goes by the same name.
if [ -e "$link" ] && ! link_is_ours; then
    echo "$link is another program or another install; remove it or choose another PREFIX" >&2
    exit 1
fi

"$python" -m venv "$venv"
"$venv/bin/python" -m pip install --quiet --no-compile .
"$venv/bin/python" -m compileall -qq -f ${stage:+-s "$stage" -p /} "$venv/lib"
mkdir -p "$stage${prefix%/}/bin"
ln -sf "$target" "$link"
"$venv/bin/passage" install --system --prefix "$prefix" --destdir "$stage"

# venv and pip write the venv's own path into its scripts.
"$python" - "$venv" "$stage" <<'END'
import os, pathlib, sys

venv, stage = map(os.fsencode, sys.argv[1:])
folder = pathlib.Path(sys.argv[1])
for path in (folder / "pyvenv.cfg", *folder.glob("bin/*")):
    if stage and path.is_file() and not path.is_symlink():
        path.write_bytes(path.read_bytes().replace(venv, venv.removeprefix(stage)))
END
