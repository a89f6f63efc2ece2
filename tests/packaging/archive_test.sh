#!/usr/bin/env bash
# archive_test.sh PROGRAM: the Snakemake workflow must give what the program gives when it is called directly.
set -euo pipefail
command -v snakemake >/dev/null || exit 77
program=$1
snakefile=$(cd "$(dirname "$0")/../.." && pwd)/packaging/snakemake/Snakefile
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

workflow() {
    snakemake --snakefile "$snakefile" --cores 2 \
        --config reference=course.chronoref series='my archive' program="$program" flags='--samples-scale log'
}

"$program" annotate --example --out example --save-reference course.chronoref
mkdir 'my archive'
cut -d , -f 1-21 example/input/*samples.csv >"my archive/it's \$first.csv"
cut -d , -f 1,22- example/input/*samples.csv | gzip >'my archive/second.csv.gz'
echo 'Not a table.' >'my archive/notes.txt'
workflow

for table in "it's \$first.csv" second.csv.gz; do
    "$program" annotate --reference course.chronoref --samples "my archive/$table" --samples-scale log --out direct
    diff <(tail -n +2 direct/times.csv | cut -d , -f 1-6) <(grep -F "$table," annotated/times.csv | tr -d '\r' | cut -d , -f 2-)
done
[[ $(wc -l <annotated/times.csv) -eq 49 && $(wc -l <annotated/refused.csv) -eq 2 ]]
grep '^notes.txt,.*no table was found' annotated/refused.csv

# A series that is added later is the only one to run.
touch before
cut -d , -f 1-2 example/input/*samples.csv >'my archive/third.csv'
workflow
[[ $(find annotated/series -name status.txt -newer before) == annotated/series/third.csv/status.txt ]]
[[ $(wc -l <annotated/times.csv) -eq 50 ]]
