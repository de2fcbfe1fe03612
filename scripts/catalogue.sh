#!/usr/bin/env bash
# Holds the Chinese catalogue to the source.
#
# usage: catalogue.sh missing [FILE...]   prints an entry for each message that has no translation
#        catalogue.sh update              rewrites po/zh_CN.po: new messages in, unused ones out
#        catalogue.sh check               fails on a missing or unused translation
set -euo pipefail
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
catalogue=${CATALOGUE:-po/zh_CN.po}

# Stores the messages of the files, or of the whole source, in $work/source.pot.
extract() {
    if (($# == 0)); then
        find src web -name node_modules -prune -o -name programs -prune -o -name tests -prune -o \
            -type f \( -name '*.[ch]' -o -name '*.ts' -o -name '*.html' \) -print | LC_ALL=C sort
    else
        printf '%s\n' "$@"
    fi >"$work/files"
    local common=(--from-code=UTF-8 --force-po --add-location=file --keyword --keyword=tr
        --keyword=TR_LATER)
    sed -n '/\.[ch]$/p' "$work/files" |
        xgettext "${common[@]}" --keyword=tr_in:2 --keyword=search_tr:2 --keyword=reader_tr:2 \
            --language=C --files-from=- --output="$work/c.pot"
    sed -n '/\.ts$/p' "$work/files" |
        xgettext "${common[@]}" --language=JavaScript --files-from=- --output="$work/ts.pot"
    sed -n '/^web\/.*\.html$/p' "$work/files" |
        { xargs -r grep -ohP 'data-(text|label|placeholder)=\K"[^"]*"' || true; } |
        sed 's/.*/tr(&);/' |
        xgettext "${common[@]}" --no-location --language=JavaScript - --output="$work/html.pot"
    sed -i 's/charset=CHARSET/charset=UTF-8/' "$work"/{c,ts,html}.pot
    msgcat --use-first --force-po "$work"/{c,ts,html}.pot --output-file="$work/source.pot"
}

merge() {
    msgmerge --quiet --no-fuzzy-matching --force-po "$catalogue" "$work/source.pot"
}

job=${1:-}
shift || true
case $job in
missing)
    extract "$@"
    merge | msgattrib --untranslated --no-obsolete --no-location --no-wrap
    ;;
update)
    extract
    merge | msgattrib --no-obsolete --width=100 --force-po --output-file="$work/new.po"
    sed '/^"POT-Creation-Date/d' "$work/new.po" >"$catalogue"
    ;;
check)
    extract
    # An entry that nothing uses is only a warning to msgcmp.
    complaints=$(msgcmp "$catalogue" "$work/source.pot" 2>&1 || true)
    [[ -z $complaints ]] || { echo "$complaints" && exit 1; }
    ;;
*) echo "usage: catalogue.sh missing [FILE...] | update | check" >&2 && exit 2 ;;
esac
