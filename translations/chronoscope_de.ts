<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Cli</name>
    <message>
        <source>For messages, figures and reports. Tables stay as they are.</source>
        <translation>Für Meldungen, Abbildungen und Berichte. Tabellen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The folder for the results.</source>
        <translation>Der Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>Also draw every view, in these formats.</source>
        <translation>Auch jede Ansicht zeichnen, in diesen Formaten.</translation>
    </message>
    <message>
        <source>A gene to draw. May be repeated.</source>
        <translation>Ein Gen, das gezeichnet wird. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A sample to draw. May be repeated.</source>
        <translation>Eine Probe, die gezeichnet wird. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Also write a report, or all tables as one workbook.</source>
        <translation>Auch einen Bericht schreiben, oder alle Tabellen als eine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Also save data, settings and results, as NAME.chronoscope.</source>
        <translation>Auch Daten, Einstellungen und Ergebnisse speichern, als NAME.chronoscope.</translation>
    </message>
    <message>
        <source>At most this many. The results are the same.</source>
        <translation>Höchstens so viele. Die Ergebnisse bleiben gleich.</translation>
    </message>
    <message>
        <source>Short for --%1-rows samples.</source>
        <translation>Kurz für --%1-rows samples.</translation>
    </message>
    <message>
        <source>For analyses that draw random numbers.</source>
        <translation>Für Analysen, die Zufallszahlen ziehen.</translation>
    </message>
    <message>
        <source>Analyse the simulated example, and save its files under DIR/input.</source>
        <translation>Das simulierte Beispiel analysieren und seine Dateien unter DIR/input speichern.</translation>
    </message>
    <message>
        <source>Also save the fitted reference, as NAME.chronoref, for --reference.</source>
        <translation>Auch die angepasste Referenz speichern, als NAME.chronoref, für --reference.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 braucht eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>--%1 is needed. %2</source>
        <translation>--%1 wird benötigt. %2</translation>
    </message>
    <message>
        <source>--%1 takes one file.</source>
        <translation>--%1 nimmt eine einzige Datei.</translation>
    </message>
    <message>
        <source>--example brings its own files, so --%1 cannot go with it.</source>
        <translation>--example bringt eigene Dateien mit und verträgt sich daher nicht mit --%1.</translation>
    </message>
    <message>
        <source>--%1 needs a name that ends in .%2.</source>
        <translation>--%1 braucht einen Namen, der auf .%2 endet.</translation>
    </message>
    <message>
        <source>--out is needed: the folder for the results.</source>
        <translation>--out wird benötigt: der Ordner für die Ergebnisse.</translation>
    </message>
    <message>
        <source>--figures: %1 is not one of svg, pdf, png and tiff.</source>
        <translation>--figures: %1 ist weder svg, pdf, png noch tiff.</translation>
    </message>
    <message>
        <source>--report: %1 is not one of html, pdf and xlsx.</source>
        <translation>--report: %1 ist weder html, pdf noch xlsx.</translation>
    </message>
    <message>
        <source>--language: %1 is not one of: %2.</source>
        <translation>--language: %1 gehört nicht zu: %2.</translation>
    </message>
    <message>
        <source>%1 belongs to no flag.</source>
        <translation>%1 gehört zu keiner Option.</translation>
    </message>
    <message>
        <source>Name one project file.</source>
        <translation>Nennen Sie genau eine Projektdatei.</translation>
    </message>
    <message>
        <source>Usage: chronoscope-cli %1</source>
        <translation>Aufruf: chronoscope-cli %1</translation>
    </message>
    <message>
        <source> --out DIR [flags]

%1

</source>
        <translation> --out DIR [Optionen]

%1

</translation>
    </message>
    <message>
        <source>Usage: chronoscope-cli run PROJECT --out DIR [flags]

Computes every result in a project again. With --figures, it draws the project’s figures too.

</source>
        <translation>Aufruf: chronoscope-cli run PROJEKT --out DIR [Optionen]

Berechnet jedes Ergebnis eines Projekts neu. Mit --figures werden auch seine Abbildungen gezeichnet.

</translation>
    </message>
    <message>
        <source>Usage: chronoscope-cli VERB [flags]

</source>
        <translation>Aufruf: chronoscope-cli BEFEHL [Optionen]

</translation>
    </message>
    <message>
        <source>Compute a saved project again.</source>
        <translation>Ein gespeichertes Projekt neu berechnen.</translation>
    </message>
    <message>
        <source>
“chronoscope-cli VERB --help” lists a verb’s flags, and --version gives the version.
</source>
        <translation>
„chronoscope-cli BEFEHL --help“ nennt die Optionen eines Befehls, --version die Version.
</translation>
    </message>
</context>
<context>
    <name>FigureExport</name>
    <message>
        <source>The image cannot be made (%1). TIFF needs Qt’s image format plug-ins.</source>
        <translation>Das Bild lässt sich nicht erstellen (%1). TIFF braucht die Bildformat-Plug-ins von Qt.</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>TIFF image</source>
        <translation>TIFF-Bild</translation>
    </message>
    <message>
        <source>The image would be too large. Lower its resolution, or export it as PDF.</source>
        <translation>Das Bild würde zu groß. Senken Sie die Auflösung oder exportieren Sie es als PDF.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Tables and projects (*.chronoscope *.chronoref *.csv *.tsv *.txt *.tab *.xlsx *.gz *.zip *.soft *.gct *.cdt *.pcl *.sf *.results *.obo *.gaf *.gmt *.annot)</source>
        <translation>Tabellen und Projekte (*.chronoscope *.chronoref *.csv *.tsv *.txt *.tab *.xlsx *.gz *.zip *.soft *.gct *.cdt *.pcl *.sf *.results *.obo *.gaf *.gmt *.annot)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Io</name>
    <message>
        <source>a row of a GAF file needs a term in column 5 and P, F or C in column 9. The file may be cut off or damaged: download it again.</source>
        <translation>Eine Zeile einer GAF-Datei braucht einen Begriff in Spalte 5 und P, F oder C in Spalte 9. Die Datei ist vielleicht abgeschnitten oder beschädigt: Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>%1: sets that share a name were joined (%L2, such as %3).</source>
        <translation>%1: Gleichnamige Mengen wurden vereinigt (%L2, etwa %3).</translation>
    </message>
    <message>
        <source>this is an ontology, which says nothing about genes. Open it as the ontology, and a GAF file or a table of genes and terms as the annotations.</source>
        <translation>Dies ist eine Ontologie, die nichts über Gene aussagt. Öffnen Sie sie als Ontologie, und als Annotationen eine GAF-Datei oder eine Tabelle mit Genen und Begriffen.</translation>
    </message>
    <message>
        <source>it gives no gene a term. Annotations are a GAF or GMT file, or a table with a column of genes and a column of terms.</source>
        <translation>Die Datei gibt keinem Gen einen Begriff. Annotationen sind eine GAF- oder GMT-Datei oder eine Tabelle mit einer Spalte für Gene und einer für Begriffe.</translation>
    </message>
    <message>
        <source>the file is empty. Check that it was saved or downloaded completely.</source>
        <translation>Die Datei ist leer. Prüfen Sie, ob sie vollständig gespeichert oder heruntergeladen wurde.</translation>
    </message>
    <message>
        <source>this is past the limit of 100 million rows of 50 MB each. Check that the file is a table.</source>
        <translation>Dies überschreitet die Grenze von 100 Millionen Zeilen zu je 50 MB. Prüfen Sie, ob die Datei eine Tabelle ist.</translation>
    </message>
    <message>
        <source>the last row stops after %1 of %2 cells, so the file seems to be cut off. Download or export it again.</source>
        <translation>Die letzte Zeile endet nach %1 von %2 Zellen, die Datei scheint also abgeschnitten. Laden Sie sie erneut herunter oder exportieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>this row has %1 cells where the others have %2. Leave a cell empty for a missing value, and put quotes round text that contains the separator.</source>
        <translation>Diese Zeile hat %1 Zellen, die anderen haben %2. Lassen Sie bei einem fehlenden Wert die Zelle leer, und setzen Sie Text, der das Trennzeichen enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 in column %2 (gene %3, sample %4) is not a number. Correct it, or leave the cell empty if the value is missing.</source>
        <translation>%1 in Spalte %2 (Gen %3, Probe %4) ist keine Zahl. Korrigieren Sie das, oder lassen Sie die Zelle leer, falls der Wert fehlt.</translation>
    </message>
    <message>
        <source>Columns taken as annotation, not as samples: %1.</source>
        <translation>Als Annotation und nicht als Proben gelesene Spalten: %1.</translation>
    </message>
    <message>
        <source>The samples were read from the rows.</source>
        <translation>Die Proben wurden aus den Zeilen gelesen.</translation>
    </message>
    <message>
        <source>Several columns are headed %1. All are kept, and the later ones numbered as replicates.</source>
        <translation>Mehrere Spalten heißen %1. Alle bleiben erhalten, die späteren werden als Replikate nummeriert.</translation>
    </message>
    <message>
        <source>Rows left out because they have no gene name: %1.</source>
        <translation>Mangels Genname ausgelassene Zeilen: %1.</translation>
    </message>
    <message>
        <source>The row with the highest mean is used.</source>
        <translation>Die Zeile mit dem höchsten Mittelwert wird verwendet.</translation>
    </message>
    <message>
        <source>They are added up.</source>
        <translation>Sie werden addiert.</translation>
    </message>
    <message>
        <source>Their mean is used.</source>
        <translation>Ihr Mittelwert wird verwendet.</translation>
    </message>
    <message>
        <source>Rows that repeat a gene name, such as %2: %1. %3</source>
        <translation>Zeilen, die einen Gennamen wiederholen, etwa %2: %1. %3</translation>
    </message>
    <message>
        <source>%L1 genes by %L2 samples is past the limit of %L3 genes, %L4 samples and %L5 values. Check that genes are in rows, or split the table.</source>
        <translation>%L1 Gene mal %L2 Proben überschreiten die Grenze von %L3 Genen, %L4 Proben und %L5 Werten. Prüfen Sie, ob die Gene in den Zeilen stehen, oder teilen Sie die Tabelle.</translation>
    </message>
    <message>
        <source>it has no row with a name and values. Check that it was saved completely.</source>
        <translation>Die Datei hat keine Zeile mit Namen und Werten. Prüfen Sie, ob sie vollständig gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1 and %2 both have a sample named %3. Give each sample its own name.</source>
        <translation>%1 und %2 haben beide eine Probe namens %3. Geben Sie jeder Probe einen eigenen Namen.</translation>
    </message>
    <message>
        <source>a table of gene lists needs a column “gene”.</source>
        <translation>Eine Tabelle mit Genlisten braucht eine Spalte „gene“.</translation>
    </message>
    <message>
        <source>it names no gene. Put one on each line.</source>
        <translation>Die Datei nennt kein Gen. Schreiben Sie eines in jede Zeile.</translation>
    </message>
    <message>
        <source>a gene map needs two columns: the names that your table has, then their genes.</source>
        <translation>Eine Genzuordnung braucht zwei Spalten: die Namen aus Ihrer Tabelle, dann deren Gene.</translation>
    </message>
    <message>
        <source>a table of gene names needs the genes’ identifiers in its first column, and a column headed “symbol”, “gene_name” or “product”.</source>
        <translation>Eine Tabelle mit Gennamen braucht in der ersten Spalte die Kennungen der Gene und dazu eine Spalte „symbol“, „gene_name“ oder „product“.</translation>
    </message>
    <message>
        <source>this table has no end, so the file seems to be cut off. Download it again.</source>
        <translation>Diese Tabelle hat kein Ende, die Datei scheint also abgeschnitten. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>this GEO series has no values in its table. They are in its supplementary file, %1. Open that as the table; this file can be the sheet of its %2 samples.</source>
        <translation>Diese GEO-Serie hat keine Werte in ihrer Tabelle. Sie stehen in der Zusatzdatei %1. Öffnen Sie jene als Tabelle; diese Datei kann als Blatt für ihre %2 Proben dienen.</translation>
    </message>
    <message>
        <source>this GEO file holds no expression values. If it describes a platform, open it as gene names or as a gene map.</source>
        <translation>Diese GEO-Datei enthält keine Expressionswerte. Falls sie eine Plattform beschreibt, öffnen Sie sie als Gennamen oder als Genzuordnung.</translation>
    </message>
    <message>
        <source>Its platform gives no gene symbols.</source>
        <translation>Ihre Plattform nennt keine Gensymbole.</translation>
    </message>
    <message>
        <source>growth curves need a column headed “time”, a column of optical densities for each culture, and readings at six times or more.</source>
        <translation>Wachstumskurven brauchen eine Spalte „time“, für jede Kultur eine Spalte mit optischen Dichten und Messungen zu mindestens sechs Zeiten.</translation>
    </message>
    <message>
        <source>%1 under %2 is not an optical density. Correct it, or leave the cell empty.</source>
        <translation>%1 unter %2 ist keine optische Dichte. Korrigieren Sie das oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>a culture has two readings at this time. Give each culture its own column, or add a column “replicate”.</source>
        <translation>Eine Kultur hat zu dieser Zeit zwei Messwerte. Geben Sie jeder Kultur eine eigene Spalte oder fügen Sie eine Spalte „replicate“ hinzu.</translation>
    </message>
    <message>
        <source>this row has more cells than there are headings. Put quotes round text or numbers that contain the separator.</source>
        <translation>Diese Zeile hat mehr Zellen, als es Überschriften gibt. Setzen Sie Text oder Zahlen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 under %2 is not a time. Write a number such as 2.5, or a number and a unit such as 30 min.</source>
        <translation>%1 unter %2 ist keine Zeit. Schreiben Sie eine Zahl wie 2.5 oder eine Zahl mit Einheit wie 30 min.</translation>
    </message>
    <message>
        <source>%1 is not a known unit of time. Use s, min, h, d, wk or mo, or leave the unit out.</source>
        <translation>%1 ist keine bekannte Zeiteinheit. Verwenden Sie s, min, h, d, wk oder mo, oder lassen Sie die Einheit weg.</translation>
    </message>
    <message>
        <source>this row has %1 cells, but there are %2 headings. Check that the file is complete.</source>
        <translation>Diese Zeile hat %1 Zellen, es gibt aber %2 Überschriften. Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>this row names no sample. Name it, or delete the row.</source>
        <translation>Diese Zeile nennt keine Probe. Benennen Sie sie oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>this gene already has a value in this sample. Give each sample its own name.</source>
        <translation>Dieses Gen hat in dieser Probe schon einen Wert. Geben Sie jeder Probe einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 is not a number. Correct it, or leave the cell empty.</source>
        <translation>%1 ist keine Zahl. Korrigieren Sie das oder lassen Sie die Zelle leer.</translation>
    </message>
    <message>
        <source>in numbers such as %1, the mark could separate thousands or decimals. Choose the decimal mark, or save the table again without thousands separators.</source>
        <translation>In Zahlen wie %1 könnte das Zeichen Tausender oder Dezimalstellen abtrennen. Wählen Sie das Dezimalzeichen oder speichern Sie die Tabelle erneut ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>it has no [Term] stanzas, so it is not an ontology in OBO format. For the Gene Ontology, use go-basic.obo.</source>
        <translation>Die Datei hat keine [Term]-Abschnitte und ist daher keine Ontologie im OBO-Format. Verwenden Sie für die Gene Ontology go-basic.obo.</translation>
    </message>
    <message>
        <source>%1: terms that are named as parents but not defined, and were left out: %L2.</source>
        <translation>%1: Als übergeordnet genannte, aber nicht definierte Begriffe, die ausgelassen wurden: %L2.</translation>
    </message>
    <message>
        <source>a table of operons needs a column “Genes” that lists each operon’s genes, as Rockhopper writes it, or the columns “gene” and “operon”.</source>
        <translation>Eine Operontabelle braucht eine Spalte „Genes“ mit den Genen jedes Operons, wie Rockhopper sie schreibt, oder die Spalten „gene“ und „operon“.</translation>
    </message>
    <message>
        <source>no operon in it has more than one gene. Check that this is the table of operons.</source>
        <translation>Kein Operon darin hat mehr als ein Gen. Prüfen Sie, ob dies die Operontabelle ist.</translation>
    </message>
    <message>
        <source>a table of phases needs the columns “phase”, “start” and “end”, and a row for each phase.</source>
        <translation>Eine Phasentabelle braucht die Spalten „phase“, „start“ und „end“ und eine Zeile für jede Phase.</translation>
    </message>
    <message>
        <source>a phase needs a name, a start, and an end after its start. Complete the row, or delete it.</source>
        <translation>Eine Phase braucht einen Namen, einen Start und ein Ende nach dem Start. Vervollständigen oder löschen Sie die Zeile.</translation>
    </message>
    <message>
        <source>%1 overlaps or repeats %2. Give each phase its own name and its own stretch of time.</source>
        <translation>%1 überlappt oder wiederholt %2. Geben Sie jeder Phase einen eigenen Namen und einen eigenen Zeitabschnitt.</translation>
    </message>
    <message>
        <source>a sample sheet needs a column headed “sample”, with the names as they are in the table, and any of “time”, “unit”, “replicate”, “condition” and “phase”.</source>
        <translation>Ein Probenblatt braucht eine Spalte „sample“ mit den Namen, wie sie in der Tabelle stehen, und beliebige der Spalten „time“, „unit“, „replicate“, „condition“ und „phase“.</translation>
    </message>
    <message>
        <source>sample %1 is listed a second time. Keep one row for each sample.</source>
        <translation>Die Probe %1 wird ein zweites Mal genannt. Behalten Sie für jede Probe eine Zeile.</translation>
    </message>
    <message>
        <source>a prior needs both a “prior_time” and a “prior_sd” above zero. Give both, or neither.</source>
        <translation>Ein Prior braucht sowohl „prior_time“ als auch ein „prior_sd“ über null. Geben Sie beides an oder keines.</translation>
    </message>
    <message>
        <source>no rows follow this line, so it is not the header.</source>
        <translation>Auf diese Zeile folgen keine weiteren, sie ist also nicht die Kopfzeile.</translation>
    </message>
    <message>
        <source>no table was found. It needs a row of sample names, then a row for each gene, with commas, semicolons or tabs between the cells.</source>
        <translation>Es wurde keine Tabelle gefunden. Nötig sind eine Zeile mit Probennamen und dann eine Zeile je Gen, mit Kommas, Semikolons oder Tabulatoren zwischen den Zellen.</translation>
    </message>
    <message>
        <source>there is no column %1 to correct. Give its heading, or its number from 1.</source>
        <translation>Es gibt keine Spalte %1, die sich korrigieren ließe. Geben Sie ihre Überschrift oder ihre Nummer an, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>no column holds numbers. Genes belong in rows and samples in columns, with the gene names in the first column.</source>
        <translation>Keine Spalte enthält Zahlen. Gene gehören in die Zeilen und Proben in die Spalten, die Gennamen in die erste Spalte.</translation>
    </message>
    <message>
        <source>column %1 cannot be both a sample and the gene names. Choose another for the names.</source>
        <translation>Spalte %1 kann nicht zugleich eine Probe und die Gennamen sein. Wählen Sie für die Namen eine andere.</translation>
    </message>
    <message>
        <source>this row holds numbers where the sample names should be. Add a row of names above it or, if these are the names, put “gene” in its first cell.</source>
        <translation>Diese Zeile enthält Zahlen, wo die Probennamen stehen sollten. Fügen Sie darüber eine Zeile mit Namen ein oder schreiben Sie, falls dies die Namen sind, „gene“ in ihre erste Zelle.</translation>
    </message>
    <message>
        <source>column %1 has values but no name. Name it, or delete it.</source>
        <translation>Spalte %1 hat Werte, aber keinen Namen. Benennen oder löschen Sie sie.</translation>
    </message>
    <message>
        <source>there are %1 headings, but the rows below have %2 cells. Check that the file is complete and that no name contains the separator.</source>
        <translation>Es gibt %1 Überschriften, die Zeilen darunter haben aber %2 Zellen. Prüfen Sie, ob die Datei vollständig ist und kein Name das Trennzeichen enthält.</translation>
    </message>
    <message>
        <source>no column holds gene names. Put them in the first column.</source>
        <translation>Keine Spalte enthält Gennamen. Setzen Sie sie in die erste Spalte.</translation>
    </message>
    <message>
        <source>its columns of genes and of terms cannot be told. Head them “gene” and “term”, or give a GMT file the ending .gmt.</source>
        <translation>Die Spalten für Gene und Begriffe sind nicht zu erkennen. Nennen Sie sie „gene“ und „term“, oder geben Sie einer GMT-Datei die Endung .gmt.</translation>
    </message>
    <message>
        <source>%1 cannot be opened. Check that it is a file, that it exists and that you may read it.</source>
        <translation>%1 lässt sich nicht öffnen. Prüfen Sie, ob es eine Datei ist, ob sie existiert und ob Sie sie lesen dürfen.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>it holds more than 6 GB of text. Keep only the samples that you need.</source>
        <translation>Die Datei enthält mehr als 6 GB Text. Behalten Sie nur die Proben, die Sie brauchen.</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size, which no table does. If it is one, unpack it first.</source>
        <translation>Entpackt ist die Datei mehr als %1-mal so groß, was bei keiner Tabelle vorkommt. Falls es doch eine ist, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>it has no worksheet %1. Choose among: %2.</source>
        <translation>Die Datei hat kein Arbeitsblatt %1. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>this is not a table that can be read. Save it as .xlsx, CSV or tab-separated text.</source>
        <translation>Dies ist keine lesbare Tabelle. Speichern Sie sie als .xlsx, CSV oder tabulatorgetrennten Text.</translation>
    </message>
    <message>
        <source>the file is cut off or damaged. Download or copy it again.</source>
        <translation>Die Datei ist abgeschnitten oder beschädigt. Laden Sie sie erneut herunter oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be written (%2). Choose another folder, or free some space.</source>
        <translation>%1 lässt sich nicht schreiben (%2). Wählen Sie einen anderen Ordner oder schaffen Sie Platz.</translation>
    </message>
    <message>
        <source>unstranded</source>
        <translation>ohne Strang</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>vorwärts</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>STAR’s %1 counts are used.</source>
        <translation>Verwendet werden die Counts von STAR (%1).</translation>
    </message>
    <message>
        <source>Of ProkSeq’s counts, TPM and CPM, the TPM are used.</source>
        <translation>Von den Counts, TPM und CPM aus ProkSeq werden die TPM verwendet.</translation>
    </message>
    <message>
        <source>MaxQuant’s intensities are used (LFQ if there are any), with zeros as missing and without flagged proteins.</source>
        <translation>Verwendet werden die Intensitäten von MaxQuant (LFQ, falls vorhanden), mit Nullen als fehlenden Werten und ohne markierte Proteine.</translation>
    </message>
    <message>
        <source>it cannot be unpacked in %1 (%2). Free some space there.</source>
        <translation>Die Datei lässt sich in %1 nicht entpacken (%2). Schaffen Sie dort Platz.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your own language, and whether a machine translated it.</extracomment>
        <translation>Deutsch (maschinell übersetzt)</translation>
    </message>
    <message>
        <source>Chronoscope will be in English when you next start it.</source>
        <extracomment>Name your own language here.</extracomment>
        <translation>Chronoscope ist ab dem nächsten Start auf Deutsch, auch in Abbildungen und Berichten. Die Übersetzung stammt von einer Maschine; das Handbuch bleibt englisch.</translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message>
        <source>There is no gene %1. Give --gene a name as it is in the table.</source>
        <translation>Es gibt kein Gen %1. Geben Sie bei --gene einen Namen an, wie er in der Tabelle steht.</translation>
    </message>
    <message>
        <source>There is no sample %1. Give --sample a name as it is in the table.</source>
        <translation>Es gibt keine Probe %1. Geben Sie bei --sample einen Namen an, wie er in der Tabelle steht.</translation>
    </message>
    <message>
        <source>%1 holds no results. Run an analysis in the window, and save it again.</source>
        <translation>%1 enthält keine Ergebnisse. Führen Sie im Fenster eine Analyse aus und speichern Sie erneut.</translation>
    </message>
    <message>
        <source>%1: %2; scale: %3</source>
        <translation>%1: %2; Skala: %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The results are in %1</source>
        <translation>Die Ergebnisse liegen in %1</translation>
    </message>
    <message>
        <source>%1 is not a verb.
</source>
        <translation>%1 ist kein Befehl.
</translation>
    </message>
    <message>
        <source>“chronoscope-cli %1 --help” lists the flags.</source>
        <translation>„chronoscope-cli %1 --help“ nennt die Optionen.</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Annotation</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>r with PCA</source>
        <translation>r mit PCA</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Two-fold</source>
        <translation>Zweifach</translation>
    </message>
    <message>
        <source>The samples’ times do not differ enough to be compared with their PCA.</source>
        <translation>Die Zeiten der Proben unterscheiden sich zu wenig für einen Vergleich mit ihrer PCA.</translation>
    </message>
    <message>
        <source>Agreement of the times with the samples’ PCA: %1.</source>
        <translation>Übereinstimmung der Zeiten mit der PCA der Proben: %1.</translation>
    </message>
    <message>
        <source>Compare the methods</source>
        <translation>Methoden vergleichen</translation>
    </message>
    <message>
        <source>Which times do my data bear out?</source>
        <translation>Welche Zeiten stützen meine Daten?</translation>
    </message>
    <message>
        <source>Set the recorded labels beside those of all three methods, by PCA and by differential genes.</source>
        <translation>Die erfassten Angaben neben die aller drei Methoden stellen, anhand der PCA und der differenziellen Gene.</translation>
    </message>
    <message>
        <source>Annotations were compared in Chronoscope %1 by Pearson’s correlation, over all pairs of samples, of their distance in time with their distance in the first two principal components of the median-polished table, and by the number of genes that differed between consecutive phases (moderated t-test, q &lt; 0.05). Phases inferred from the same genes make these p-values optimistic.</source>
        <translation>Die Zuordnungen wurden in Chronoscope %1 verglichen: anhand der Pearson-Korrelation, über alle Probenpaare, zwischen zeitlichem Abstand und Abstand in den ersten beiden Hauptkomponenten der mit Median Polish bereinigten Tabelle, und anhand der Zahl der Gene, die sich zwischen aufeinanderfolgenden Phasen unterschieden (moderierter t-Test, q &lt; 0.05). Aus denselben Genen abgeleitete Phasen machen diese p-Werte zu optimistisch.</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>Differential genes</source>
        <translation>Differenzielle Gene</translation>
    </message>
    <message>
        <source>Venn</source>
        <translation>Venn</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Nearest neighbour</source>
        <translation>Nächster Nachbar</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publiziert</translation>
    </message>
    <message>
        <source>Anchored</source>
        <translation>Verankert</translation>
    </message>
    <message>
        <source>The same principal components under each annotation. In a good one, the colours lie apart.</source>
        <translation>Dieselben Hauptkomponenten unter jeder Zuordnung. Bei einer guten liegen die Farben getrennt.</translation>
    </message>
    <message>
        <source>Pairs of samples. Those that are alike should be close in time; r is Pearson’s correlation over all %L1 pairs.</source>
        <translation>Probenpaare. Ähnliche Proben sollten zeitlich nah beieinander liegen; r ist die Pearson-Korrelation über alle %L1 Paare.</translation>
    </message>
    <message>
        <source>%1: r = %L2</source>
        <translation>%1: r = %L2</translation>
    </message>
    <message>
        <source>Distance in time</source>
        <translation>Zeitlicher Abstand</translation>
    </message>
    <message>
        <source>Distance in the PCA</source>
        <translation>Abstand in der PCA</translation>
    </message>
    <message>
        <source>Least log₂ fold change, either way</source>
        <translation>Kleinster Betrag des log₂-Fold-Change</translation>
    </message>
    <message>
        <source>Differential genes (q &lt; 0.05)</source>
        <translation>Differenzielle Gene (q &lt; 0.05)</translation>
    </message>
    <message>
        <source>Summed over consecutive phases. Purer phases give more, but so does inferring them from the same genes.</source>
        <translation>Summiert über aufeinanderfolgende Phasen. Reinere Phasen ergeben mehr, ihre Ableitung aus denselben Genen aber auch.</translation>
    </message>
    <message>
        <source>Genes that change at least two-fold, at q &lt; 0.05, between any two consecutive phases.</source>
        <translation>Gene, die sich bei q &lt; 0.05 zwischen zwei aufeinanderfolgenden Phasen mindestens zweifach ändern.</translation>
    </message>
    <message>
        <source>%1 lists none of the samples of %2, such as %3. Its “sample” column must hold the table’s column names.</source>
        <translation>%1 nennt keine der Proben von %2, etwa %3. Die Spalte „sample“ muss die Spaltennamen der Tabelle enthalten.</translation>
    </message>
    <message>
        <source>%1 has no row for %2 of %3.</source>
        <translation>%1 hat keine Zeile für %2 aus %3.</translation>
    </message>
    <message>
        <source>Open a file for “%1” first. %2</source>
        <translation>Öffnen Sie zuerst eine Datei für „%1“. %2</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or use fewer samples at a time.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme oder nehmen Sie weniger Proben auf einmal.</translation>
    </message>
    <message>
        <source>The computation failed (%1). Please report this, with the files if you can.</source>
        <translation>Die Berechnung ist fehlgeschlagen (%1). Bitte melden Sie das, möglichst mit den Dateien.</translation>
    </message>
    <message>
        <source>From “%1”</source>
        <translation>Aus „%1“</translation>
    </message>
    <message>
        <source>Place samples in time</source>
        <translation>Proben zeitlich einordnen</translation>
    </message>
    <message>
        <source>When were my samples really taken?</source>
        <translation>Wann wurden meine Proben wirklich genommen?</translation>
    </message>
    <message>
        <source>Compare untimed or doubtful samples with a reference time course, and get each one’s time, 95% interval and phase.</source>
        <translation>Proben ohne sichere Zeit mit einer Referenz-Zeitreihe vergleichen und für jede Zeit, 95-%-Intervall und Phase erhalten.</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Why this time?</source>
        <translation>Warum diese Zeit?</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Estimated times of %1.</source>
        <translation>Geschätzte Zeiten für %1.</translation>
    </message>
    <message>
        <source>Estimated times of %1, with 95% intervals.</source>
        <translation>Geschätzte Zeiten für %1, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Estimated time</source>
        <translation>Geschätzte Zeit</translation>
    </message>
    <message>
        <source>Samples, in order of time</source>
        <translation>Proben, zeitlich geordnet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Recorded time</source>
        <translation>Erfasste Zeit</translation>
    </message>
    <message>
        <source>What was recorded against what the genes say. A label outside the sample’s 95% interval is probably wrong.</source>
        <translation>Was erfasst wurde, gegen das, was die Gene sagen. Eine Angabe außerhalb des 95-%-Intervalls der Probe ist wahrscheinlich falsch.</translation>
    </message>
    <message>
        <source>Placed in another phase than recorded, surely or not: %1.</source>
        <translation>In eine andere Phase eingeordnet als erfasst, ob sicher oder nicht: %1.</translation>
    </message>
    <message>
        <source>Principal components of %1. Samples of one phase should lie together.</source>
        <translation>Hauptkomponenten für %1. Proben einer Phase sollten beieinander liegen.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Wie erfasst</translation>
    </message>
    <message>
        <source>As estimated</source>
        <translation>Wie geschätzt</translation>
    </message>
    <message>
        <source>Optical density</source>
        <translation>Optische Dichte</translation>
    </message>
    <message>
        <source>The cultures’ growth, and the phases that it suggests.</source>
        <translation>Das Wachstum der Kulturen und die Phasen, die es nahelegt.</translation>
    </message>
    <message>
        <source>The cultures’ growth, under the phases.</source>
        <translation>Das Wachstum der Kulturen unter den Phasen.</translation>
    </message>
    <message>
        <source>smoothed</source>
        <translation>geglättet</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Relative expression (%1)</source>
        <translation>Relative Expression (%1)</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>fit</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>95% band</source>
        <translation>95-%-Band</translation>
    </message>
    <message>
        <source>%1, not used: %2</source>
        <translation>%1, nicht verwendet: %2</translation>
    </message>
    <message>
        <source>Expression, as in the file</source>
        <translation>Expression, wie in der Datei</translation>
    </message>
    <message>
        <source>The reference’s measurements.</source>
        <translation>Die Messwerte der Referenz.</translation>
    </message>
    <message>
        <source>The Gaussian process fitted to the reference, and the samples at their estimated times, coloured by %1.</source>
        <translation>Der an die Referenz angepasste Gauß-Prozess und die Proben zu ihren geschätzten Zeiten, gefärbt nach „%1“.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Only in</source>
        <translation>Nur in</translation>
    </message>
    <message>
        <source>%1 matched. If the rest go by other names, add a gene map.</source>
        <translation>Übereinstimmend: %1. Falls die übrigen anders heißen, fügen Sie eine Genzuordnung hinzu.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Anchored is right for any batch, even one sample. Published is the method of Nushi et al., for batches that cover the whole course. Nearest is that paper’s baseline.</source>
        <translation>„Verankert“ passt für jeden Probensatz, auch für eine einzige Probe. „Wie publiziert“ ist die Methode von Nushi et al. für Probensätze, die die ganze Zeitreihe abdecken. „Nächster Nachbar“ ist deren Vergleichsmethode.</translation>
    </message>
    <message>
        <source>Anchored (recommended)</source>
        <translation>Verankert (empfohlen)</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie publiziert</translation>
    </message>
    <message>
        <source>Time unit</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>The unit of the reference’s times, if its files state none.</source>
        <translation>Die Einheit der Referenzzeiten, falls die Dateien keine angeben.</translation>
    </message>
    <message>
        <source>From the files</source>
        <translation>Aus den Dateien</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Cycle length</source>
        <translation>Zykluslänge</translation>
    </message>
    <message>
        <source>For a course that repeats, such as 24 for time of day. In the reference’s unit.</source>
        <translation>Für einen Verlauf, der sich wiederholt, etwa 24 für die Tageszeit. In der Einheit der Referenz.</translation>
    </message>
    <message>
        <source>Not cyclic</source>
        <translation>Nicht zyklisch</translation>
    </message>
    <message>
        <source>Lowest expression</source>
        <translation>Mindestexpression</translation>
    </message>
    <message>
        <source>A gene must reach this in the reference. Automatic is 10 (TPM, or counts per million), and no limit for logarithms.</source>
        <translation>Ein Gen muss diesen Wert in der Referenz erreichen. Automatisch heißt 10 (TPM oder Counts pro Million), bei Logarithmen ohne Grenze.</translation>
    </message>
    <message>
        <source>Length scale</source>
        <translation>Längenskala</translation>
    </message>
    <message>
        <source>The shortest and longest time over which a gene may change. Automatic runs from the reference’s smallest gap to its span.</source>
        <translation>Die kürzeste und die längste Zeit, in der sich ein Gen ändern darf. Automatisch reicht von der kleinsten Lücke der Referenz bis zu ihrer Spanne.</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>The spacing of the times that are tried. Automatic is a quarter of each of the reference’s gaps, or finer.</source>
        <translation>Der Abstand der geprüften Zeiten. Automatisch ist ein Viertel jeder Lücke der Referenz oder feiner.</translation>
    </message>
    <message>
        <source>Left out of the reference for want of a time: %1, such as %2.</source>
        <translation>Mangels Zeitangabe nicht in der Referenz: %1, etwa %2.</translation>
    </message>
    <message>
        <source>The reference states its own unit, so all times are in %1.</source>
        <translation>Die Referenz gibt ihre Einheit selbst an, daher sind alle Zeiten in %1.</translation>
    </message>
    <message>
        <source>The growth curves do not rise and then level off, so no phases are proposed. State them yourself.</source>
        <translation>Die Wachstumskurven zeigen keinen Anstieg mit anschließendem Plateau, daher werden keine Phasen vorgeschlagen. Geben Sie sie selbst an.</translation>
    </message>
    <message>
        <source>no time was found for the reference’s samples, such as %1. Put times in the column names (2h_rep1, 7G), or add a sheet with the columns “sample” and “time”.</source>
        <translation>Für die Proben der Referenz, etwa %1, wurde keine Zeit gefunden. Schreiben Sie die Zeiten in die Spaltennamen (2h_rep1, 7G) oder fügen Sie ein Blatt mit den Spalten „sample“ und „time“ hinzu.</translation>
    </message>
    <message>
        <source>a reference needs at least three distinct times, and this one has %1. Check the times in its column names or its sheet, or add samples from more times.</source>
        <translation>Eine Referenz braucht mindestens drei verschiedene Zeiten, diese hat %1. Prüfen Sie die Zeiten in den Spaltennamen oder im Blatt, oder ergänzen Sie Proben weiterer Zeiten.</translation>
    </message>
    <message>
        <source>the reference has %L1 distinct times, and the limit is %L2. Round the times, so that neighbours become replicates.</source>
        <translation>Die Referenz hat %L1 verschiedene Zeiten, die Grenze ist %L2. Runden Sie die Zeiten, damit Nachbarn zu Replikaten werden.</translation>
    </message>
    <message>
        <source>it has no genes in common with %1. Its first column holds names such as %2, and the reference’s such as %3. Use the same kind of identifier in both.</source>
        <translation>Die Tabelle hat kein Gen mit %1 gemeinsam. Ihre erste Spalte enthält Namen wie %2, die der Referenz Namen wie %3. Verwenden Sie in beiden dieselbe Art von Kennung.</translation>
    </message>
    <message>
        <source>it has only %1 in common with %2, and %3 are needed. Use the same kind of identifier in the first column of both.</source>
        <translation>Die Tabelle hat nur %1 mit %2 gemeinsam, nötig sind %3. Verwenden Sie in der ersten Spalte beider dieselbe Art von Kennung.</translation>
    </message>
    <message>
        <source>%1: only %2 reached the lowest expression and had values in the samples, and %3 are needed. Check the table’s scale, or lower that setting.</source>
        <translation>%1: Zu wenige Gene erreichen die Mindestexpression und haben Werte in den Proben (nur %2, nötig sind %3). Prüfen Sie die Skala der Tabelle oder senken Sie diese Einstellung.</translation>
    </message>
    <message>
        <source>only %1 changed over time in a way that can be used, and %2 are needed. Check that the values and their times are the right ones.</source>
        <translation>Zu wenige Gene ändern sich brauchbar mit der Zeit (nur %1, nötig sind %2). Prüfen Sie, ob die Werte und ihre Zeiten die richtigen sind.</translation>
    </message>
    <message>
        <source>%1: a batch of %2 is too small for this method, which normalises the samples against each other and needs at least %3. Use the anchored method.</source>
        <translation>%1: Ein Satz von %2 ist zu klein für diese Methode, die die Proben gegeneinander normalisiert und mindestens %3 braucht. Verwenden Sie die verankerte Methode.</translation>
    </message>
    <message>
        <source>That time step gives %L1 points along the course, and the limit is %L2. Choose a larger step.</source>
        <translation>Dieser Zeitschritt ergibt %L1 Punkte entlang der Zeitreihe, die Grenze ist %L2. Wählen Sie einen größeren Schritt.</translation>
    </message>
    <message>
        <source>That time step is longer than a third of the course. Choose a smaller one, in the reference’s unit.</source>
        <translation>Dieser Zeitschritt ist länger als ein Drittel der Zeitreihe. Wählen Sie einen kleineren, in der Einheit der Referenz.</translation>
    </message>
    <message>
        <source>No sample could be placed</source>
        <translation>Keine Probe ließ sich einordnen</translation>
    </message>
    <message>
        <source>%1 is placed at %2 (95% interval %3)</source>
        <translation>%1 liegt bei %2 (95-%-Intervall %3)</translation>
    </message>
    <message>
        <source>All %L1 samples placed, from %2</source>
        <translation>Alle %L1 Proben eingeordnet, von %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 samples placed, from %3</source>
        <translation>%L1 von %L2 Proben eingeordnet, von %3</translation>
    </message>
    <message>
        <source>had the highest median of their operon</source>
        <translation>den höchsten Median ihres Operons hatten</translation>
    </message>
    <message>
        <source>reached %1 in the reference</source>
        <translation>in der Referenz %1 erreichten</translation>
    </message>
    <message>
        <source>were measured in the samples</source>
        <translation>in den Proben gemessen wurden</translation>
    </message>
    <message>
        <source>Of %L1 genes, the %L2 that %3 were each modelled by a Gaussian process with a squared-exponential kernel (length scale %4), fitted by maximum marginal likelihood.</source>
        <translation>Von %L1 Genen wurden die %L2, die %3, jeweils durch einen Gauß-Prozess mit quadratisch-exponentiellem Kern (Längenskala %4) modelliert, angepasst durch Maximierung der marginalen Likelihood.</translation>
    </message>
    <message>
        <source>1 resembles no time of the reference</source>
        <translation>1 ähnelt keiner Zeit der Referenz</translation>
    </message>
    <message>
        <source>%L1 resemble no time of the reference</source>
        <translation>%L1 ähneln keiner Zeit der Referenz</translation>
    </message>
    <message>
        <source>1 lies at the edge of the reference</source>
        <translation>1 liegt am Rand der Referenz</translation>
    </message>
    <message>
        <source>%L1 lie at the edge of the reference</source>
        <translation>%L1 liegen am Rand der Referenz</translation>
    </message>
    <message>
        <source>1 fits two separate times</source>
        <translation>1 passt zu zwei getrennten Zeiten</translation>
    </message>
    <message>
        <source>%L1 fit two separate times</source>
        <translation>%L1 passen zu zwei getrennten Zeiten</translation>
    </message>
    <message>
        <source>1 is probably mislabelled</source>
        <translation>1 ist wahrscheinlich falsch beschriftet</translation>
    </message>
    <message>
        <source>%L1 are probably mislabelled</source>
        <translation>%L1 sind wahrscheinlich falsch beschriftet</translation>
    </message>
    <message>
        <source>The batch covers only part of the course (about %1, of %2). This method assumes that it covers all of it, so these times are probably wrong. Use the anchored method.</source>
        <translation>Der Probensatz deckt nur einen Teil der Zeitreihe ab (etwa %1, von insgesamt %2). Diese Methode setzt voraus, dass er sie ganz abdeckt, daher sind diese Zeiten wahrscheinlich falsch. Verwenden Sie die verankerte Methode.</translation>
    </message>
    <message>
        <source>Samples were placed in time with Chronoscope %1, against a reference of %2 at %L3 times.</source>
        <translation>Die Proben wurden mit Chronoscope %1 zeitlich eingeordnet, gegen eine Referenz aus %2 zu %L3 Zeiten.</translation>
    </message>
    <message>
        <source>Time was cyclic, with a period of %1.</source>
        <translation>Die Zeit war zyklisch, mit einer Periode von %1.</translation>
    </message>
    <message>
        <source>Phases were derived from the smoothed growth curve: exponential growth ended at its steepest point, with the last doubling as its late part and the two before as its middle, and the stationary phase began where the slope had fallen to a fifth.</source>
        <translation>Die Phasen wurden aus der geglätteten Wachstumskurve abgeleitet: Das exponentielle Wachstum endete an ihrem steilsten Punkt, mit der letzten Verdopplung als spätem und den beiden davor als mittlerem Teil, und die stationäre Phase begann, wo die Steigung auf ein Fünftel gefallen war.</translation>
    </message>
    <message>
        <source>Each table was median-polished by itself, and a sample got the commonest time among its nearest reference samples (Euclidean distance; k = %1, chosen by leave-one-out).</source>
        <translation>Jede Tabelle wurde für sich mit Median Polish bereinigt, und eine Probe erhielt die häufigste Zeit ihrer nächsten Referenzproben (euklidischer Abstand; k = %1, gewählt durch Leave-one-out).</translation>
    </message>
    <message>
        <source>Following Nushi et al., each table was median-polished by itself, genes that a flat model explained better were dropped (leaving %L1), and a sample’s time was the one that maximised the sum of the genes’ predictive log densities. Intervals treat genes as independent, and so understate the error.</source>
        <translation>Nach Nushi et al. wurde jede Tabelle für sich mit Median Polish bereinigt, Gene, die ein flaches Modell besser erklärte, wurden verworfen (es blieben %L1), und als Zeit einer Probe galt die, welche die Summe der prädiktiven Log-Dichten der Gene maximierte. Die Intervalle behandeln Gene als unabhängig und unterschätzen daher den Fehler.</translation>
    </message>
    <message>
        <source>Samples were compared with these curves under a Student-t likelihood that allows for each sample’s depth, the platform’s response and gene-specific offsets. 95% intervals were calibrated by leaving times out of the reference, which tempered the likelihood by a factor of %1.</source>
        <translation>Die Proben wurden mit diesen Kurven unter einer Student-t-Likelihood verglichen, die die Tiefe jeder Probe, das Ansprechverhalten der Plattform und genspezifische Versätze berücksichtigt. Die 95-%-Intervalle wurden durch Auslassen von Zeiten der Referenz kalibriert, was die Likelihood um den Faktor %1 temperierte.</translation>
    </message>
    <message>
        <source>%1 resembles no time of the reference</source>
        <translation>%1 ähnelt keiner Zeit der Referenz</translation>
    </message>
    <message>
        <source>Expected at that time (relative, log)</source>
        <translation>Zu dieser Zeit erwartet (relativ, log)</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Time of the reference sample</source>
        <translation>Zeit der Referenzprobe</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>The sample’s distance from each reference sample.</source>
        <translation>Der Abstand der Probe von jeder Referenzprobe.</translation>
    </message>
    <message>
        <source>Relative log likelihood</source>
        <translation>Relative Log-Likelihood</translation>
    </message>
    <message>
        <source>Posterior density</source>
        <translation>A-posteriori-Dichte</translation>
    </message>
    <message>
        <source>How well each time explains the sample, and how probable that makes it. The dot marks the top, and the shading the 95% interval.</source>
        <translation>Wie gut jede Zeit die Probe erklärt und wie wahrscheinlich sie dadurch ist. Der Punkt markiert das Maximum, die Schattierung das 95-%-Intervall.</translation>
    </message>
    <message>
        <source>drives the time</source>
        <translation>bestimmt die Zeit</translation>
    </message>
    <message>
        <source>disagrees</source>
        <translation>widerspricht</translation>
    </message>
    <message>
        <source>other genes</source>
        <translation>andere Gene</translation>
    </message>
    <message>
        <source>Each gene against what the reference predicts. The drivers fit this time far better than others; the genes that disagree are furthest from the prediction.</source>
        <translation>Jedes Gen gegen die Vorhersage der Referenz. Die bestimmenden Gene passen zu dieser Zeit weit besser als zu anderen; die widersprechenden liegen am weitesten von der Vorhersage entfernt.</translation>
    </message>
    <message>
        <source>Recorded phase</source>
        <translation>Erfasste Phase</translation>
    </message>
    <message>
        <source>Estimated phase</source>
        <translation>Geschätzte Phase</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>Operon duplicate</source>
        <translation>Operon-Duplikat</translation>
    </message>
    <message>
        <source>Low expression</source>
        <translation>Geringe Expression</translation>
    </message>
    <message>
        <source>Not in the samples</source>
        <translation>Nicht in den Proben</translation>
    </message>
    <message>
        <source>Too few times</source>
        <translation>Zu wenige Zeiten</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Flat in the reference</source>
        <translation>Flach in der Referenz</translation>
    </message>
    <message>
        <source>Flat fits the samples better</source>
        <translation>Flach passt besser zu den Proben</translation>
    </message>
    <message>
        <source>P(phase)</source>
        <translation>P(Phase)</translation>
    </message>
    <message>
        <source>Signal variance</source>
        <translation>Signalvarianz</translation>
    </message>
    <message>
        <source>Noise variance</source>
        <translation>Rauschvarianz</translation>
    </message>
    <message>
        <source>Log likelihood</source>
        <translation>Log-Likelihood</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Gain over flat</source>
        <translation>Gewinn gegen flach</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>No fit</source>
        <translation>Passt nicht</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Two peaks</source>
        <translation>Zwei Gipfel</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Angabe</translation>
    </message>
    <message>
        <source>Doubtful</source>
        <translation>Zweifelhaft</translation>
    </message>
    <message>
        <source>Second peak</source>
        <translation>Zweiter Gipfel</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Bestimmt</translation>
    </message>
    <message>
        <source>Disagrees</source>
        <translation>Widerspricht</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Stützung</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>this is no %1 file. Check that you chose the right one.</source>
        <translation>Dies ist keine Datei vom Typ „%1“. Prüfen Sie, ob Sie die richtige gewählt haben.</translation>
    </message>
    <message>
        <source>it was saved by a newer Chronoscope (%1), in a form that this one (%2) cannot read. Install the newer version.</source>
        <translation>Die Datei stammt von einem neueren Chronoscope (%1) und hat eine Form, die dieses (%2) nicht lesen kann. Installieren Sie die neuere Version.</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Produkt</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Less shift</source>
        <translation>Bereinigt</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Its q</source>
        <translation>Dessen q</translation>
    </message>
    <message>
        <source>%1 is %2 behind %3 (95% interval %4); %5 as measured, and %6 once the shift is taken away.</source>
        <translation>%1 liegt um %2 hinter %3 zurück (95-%-Intervall %4); wie gemessen gilt: %5, nach Abzug der Verschiebung: %6.</translation>
    </message>
    <message>
        <source>%1 is %2 ahead of %3 (95% interval %4); %5 as measured, and %6 once the shift is taken away.</source>
        <translation>%1 ist %3 um %2 voraus (95-%-Intervall %4); wie gemessen gilt: %5, nach Abzug der Verschiebung: %6.</translation>
    </message>
    <message>
        <source>1 gene differs</source>
        <translation>1 Gen weicht ab</translation>
    </message>
    <message>
        <source>%L1 genes differ</source>
        <translation>%L1 Gene weichen ab</translation>
    </message>
    <message>
        <source>Delay or real effect?</source>
        <translation>Verzögerung oder Effekt?</translation>
    </message>
    <message>
        <source>Is my mutant different, or just late?</source>
        <translation>Ist meine Mutante anders oder nur später dran?</translation>
    </message>
    <message>
        <source>Measure how far a mutant or treatment lags behind its control, and find the genes that differ beyond that.</source>
        <translation>Messen, wie weit eine Mutante oder Behandlung hinter ihrer Kontrolle liegt, und die Gene finden, die darüber hinaus abweichen.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>The group that the others are compared with. Automatic takes one named like WT or control, or else the first.</source>
        <translation>Die Gruppe, mit der die anderen verglichen werden. Automatisch nimmt eine mit einem Namen wie WT oder control, sonst die erste.</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppieren nach</translation>
    </message>
    <message>
        <source>The column of the sample sheet that names the groups.</source>
        <translation>Die Spalte des Probenblatts, die die Gruppen benennt.</translation>
    </message>
    <message>
        <source>The shift was the mean difference in estimated time from the controls of the same harvest. What the reference predicted from each sample’s time was subtracted from its genes, and the rest compared by a moderated t-test whose variance also allowed for the uncertainty of that prediction.</source>
        <translation>Die Verschiebung war der mittlere Unterschied der geschätzten Zeit zu den Kontrollen derselben Ernte. Was die Referenz aus der Zeit jeder Probe vorhersagte, wurde von ihren Genen abgezogen und der Rest mit einem moderierten t-Test verglichen, dessen Varianz auch die Unsicherheit dieser Vorhersage berücksichtigte.</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>At the edge of the reference: %1. What lies beyond it cannot be predicted, and will look like a real effect.</source>
        <translation>Am Rand der Referenz: %1. Was jenseits davon liegt, lässt sich nicht vorhersagen und sieht wie ein echter Effekt aus.</translation>
    </message>
    <message>
        <source>To compare %1 with %2, both need samples that fit the reference and were taken at the same recorded time, and there must be replicates or several such times.</source>
        <translation>Um %1 mit %2 zu vergleichen, brauchen beide Proben, die zur Referenz passen und zur selben erfassten Zeit genommen wurden, und es muss Replikate oder mehrere solche Zeiten geben.</translation>
    </message>
    <message>
        <source>Time of harvest</source>
        <translation>Zeit der Ernte</translation>
    </message>
    <message>
        <source>Time on the reference’s course</source>
        <translation>Zeit im Verlauf der Referenz</translation>
    </message>
    <message>
        <source>Samples under the controls are behind them. On the dashed line, a sample keeps the reference’s pace.</source>
        <translation>Proben unterhalb der Kontrollen liegen hinter ihnen zurück. Auf der gestrichelten Linie hält eine Probe mit der Referenz Schritt.</translation>
    </message>
    <message>
        <source>real effect (%L1)</source>
        <translation>echter Effekt (%L1)</translation>
    </message>
    <message>
        <source>explained by the shift (%L1)</source>
        <translation>durch die Verschiebung erklärt (%L1)</translation>
    </message>
    <message>
        <source>unchanged (%L1)</source>
        <translation>unverändert (%L1)</translation>
    </message>
    <message>
        <source>log₂ fold change, as measured</source>
        <translation>log₂-Fold-Change, wie gemessen</translation>
    </message>
    <message>
        <source>log₂ fold change, less the shift’s</source>
        <translation>log₂-Fold-Change, bereinigt</translation>
    </message>
    <message>
        <source>Calls are at q &lt; 0.05. A positive change is higher in %1.</source>
        <translation>Entschieden wird bei q &lt; 0.05. Eine positive Änderung heißt höher in %1.</translation>
    </message>
    <message>
        <source>PC%1 (%2)</source>
        <translation>PC%1 (%2)</translation>
    </message>
    <message>
        <source>Name at least two groups, each once, with commas between them.</source>
        <translation>Nennen Sie mindestens zwei Gruppen, jede einmal, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>No %1 has samples of both %2 and %3, so a difference between these groups cannot be told from one between batches. Leave the batch out, or compare other groups.</source>
        <translation>Kein Wert von „%1“ hat Proben sowohl von %2 als auch von %3, daher ist ein Unterschied zwischen diesen Gruppen nicht von einem zwischen Batches zu trennen. Lassen Sie den Batch weg oder vergleichen Sie andere Gruppen.</translation>
    </message>
    <message>
        <source>Grouped by %1, no two groups have the replicates that a test needs. Group the samples by something coarser.</source>
        <translation>Nach „%1“ gruppiert haben keine zwei Gruppen die Replikate, die ein Test braucht. Gruppieren Sie die Proben gröber.</translation>
    </message>
    <message>
        <source>log₂ FC</source>
        <translation>log₂ FC</translation>
    </message>
    <message>
        <source>Higher in</source>
        <translation>Höher in</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>At q &lt; %1, %2 higher in %3 than in %4, and %5 lower.</source>
        <translation>Bei q &lt; %1: %2 in %3 höher als in %4, und %5 niedriger.</translation>
    </message>
    <message>
        <source>1 gene is</source>
        <translation>1 Gen ist</translation>
    </message>
    <message>
        <source>%L1 genes are</source>
        <translation>%L1 Gene sind</translation>
    </message>
    <message>
        <source>%1 differences at q &lt; %2 over %3 contrasts by %4; most in %5 (%6).</source>
        <translation>%1 Unterschiede bei q &lt; %2 in %3 Kontrasten nach „%4“; die meisten in %5 (%6).</translation>
    </message>
    <message>
        <source>These groups were inferred from the same genes, so the p-values are optimistic.</source>
        <translation>Diese Gruppen wurden aus denselben Genen abgeleitet, daher sind die p-Werte zu optimistisch.</translation>
    </message>
    <message>
        <source>Samples were grouped by %1, and each group was compared with the one before in Chronoscope %2, by the moderated t-test of limma (Smyth 2004) on those two groups alone. P-values were adjusted within each contrast by the method of Benjamini and Hochberg.</source>
        <translation>Die Proben wurden nach „%1“ gruppiert, und jede Gruppe wurde in Chronoscope %2 mit der vorigen verglichen, mit dem moderierten t-Test von limma (Smyth 2004) auf nur diesen beiden Gruppen. Die p-Werte wurden in jedem Kontrast nach Benjamini und Hochberg korrigiert.</translation>
    </message>
    <message>
        <source>Genes with few reads were left out; counts were normalised by TMM (Robinson and Oshlack 2010) and weighted by voom (Law et al. 2014).</source>
        <translation>Gene mit wenigen Reads wurden ausgelassen; die Counts wurden mit TMM normalisiert (Robinson und Oshlack 2010) und mit voom gewichtet (Law et al. 2014).</translation>
    </message>
    <message>
        <source>The model had a term for each %1.</source>
        <translation>Das Modell hatte einen Term für jeden Wert von „%1“.</translation>
    </message>
    <message>
        <source>Find differential genes</source>
        <translation>Differenzielle Gene finden</translation>
    </message>
    <message>
        <source>Which genes differ between phases or groups?</source>
        <translation>Welche Gene unterscheiden sich zwischen Phasen oder Gruppen?</translation>
    </message>
    <message>
        <source>Compare each group of samples with the one before, by limma’s moderated t-test.</source>
        <translation>Jede Probengruppe mit der vorigen vergleichen, mit dem moderierten t-Test von limma.</translation>
    </message>
    <message>
        <source>A column of the sample sheet, or estimated-phase. Automatic takes the estimated phase, the phase, the condition or the time, whichever is there.</source>
        <translation>Eine Spalte des Probenblatts oder estimated-phase. Automatisch nimmt die geschätzte Phase, die Phase, die Bedingung oder die Zeit, je nachdem, was vorliegt.</translation>
    </message>
    <message>
        <source>Groups, in order</source>
        <translation>Gruppen, der Reihe nach</translation>
    </message>
    <message>
        <source>With commas between them. Each is compared with the one before.</source>
        <translation>Durch Kommas getrennt. Jede wird mit der vorigen verglichen.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Batch</translation>
    </message>
    <message>
        <source>A column whose effect is taken away, such as the day of extraction or the donor.</source>
        <translation>Eine Spalte, deren Effekt herausgerechnet wird, etwa der Tag der Extraktion oder der Spender.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Falscherkennungsrate</translation>
    </message>
    <message>
        <source>A gene counts as different if its q is below this.</source>
        <translation>Ein Gen gilt als verschieden, wenn sein q darunter liegt.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcano</translation>
    </message>
    <message>
        <source>MA</source>
        <translation>MA</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>In %1 most genes move the same way. Check that the table was normalised.</source>
        <translation>In %1 ändern sich die meisten Gene in dieselbe Richtung. Prüfen Sie, ob die Tabelle normalisiert wurde.</translation>
    </message>
    <message>
        <source>Pairs of groups left out for want of replicates: %1.</source>
        <translation>Mangels Replikaten ausgelassene Gruppenpaare: %1.</translation>
    </message>
    <message>
        <source>higher in %1</source>
        <translation>höher in %1</translation>
    </message>
    <message>
        <source>q &lt; %1</source>
        <translation>q &lt; %1</translation>
    </message>
    <message>
        <source>log₂ fold change</source>
        <translation>log₂-Fold-Change</translation>
    </message>
    <message>
        <source>Coloured genes have %1. A positive change is %2.</source>
        <translation>Farbige Gene haben %1. Eine positive Änderung heißt %2.</translation>
    </message>
    <message>
        <source>Genes with %1</source>
        <translation>Gene mit %1</translation>
    </message>
    <message>
        <source>higher in the first named</source>
        <translation>höher in der erstgenannten</translation>
    </message>
    <message>
        <source>lower in the first named</source>
        <translation>niedriger in der erstgenannten</translation>
    </message>
    <message>
        <source>How many genes differ between each group and the one before.</source>
        <translation>Wie viele Gene sich zwischen jeder Gruppe und der vorigen unterscheiden.</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>Mean expression (log₂)</source>
        <translation>Mittlere Expression (log₂)</translation>
    </message>
    <message>
        <source>Samples, by %1</source>
        <translation>Proben, nach „%1“</translation>
    </message>
    <message>
        <source>Standard deviations from the gene’s mean</source>
        <translation>Standardabweichungen vom Mittel des Gens</translation>
    </message>
    <message>
        <source>The %1 with the smallest p in %2. Grey values are missing.</source>
        <translation>%1 mit dem kleinsten p in %2. Graue Werte fehlen.</translation>
    </message>
    <message>
        <source>two-fold or more</source>
        <translation>zweifach oder mehr</translation>
    </message>
    <message>
        <source>Genes that change surely, and genes that change much.</source>
        <translation>Gene, die sich sicher ändern, und Gene, die sich stark ändern.</translation>
    </message>
    <message>
        <source>Genes with %1 in the chosen contrast and its neighbours.</source>
        <translation>Gene mit %1 im gewählten Kontrast und seinen Nachbarn.</translation>
    </message>
    <message>
        <source>Counts per million (log₂)</source>
        <translation>Counts pro Million (log₂)</translation>
    </message>
    <message>
        <source>Expression (log₂)</source>
        <translation>Expression (log₂)</translation>
    </message>
    <message>
        <source>Each point is a sample, and each bar its group’s mean.</source>
        <translation>Jeder Punkt ist eine Probe, jeder Balken der Mittelwert ihrer Gruppe.</translation>
    </message>
    <message>
        <source>Selected genes</source>
        <translation>Ausgewählte Gene</translation>
    </message>
    <message>
        <source>No term is enriched at q ≤ %1; %2.</source>
        <translation>Kein Begriff ist bei q ≤ %1 angereichert; %2.</translation>
    </message>
    <message>
        <source>%1 at q ≤ %2, most of all %3 in %4 (p = %5); %6.</source>
        <translation>%1 bei q ≤ %2, vor allem %3 in %4 (p = %5); %6.</translation>
    </message>
    <message>
        <source>1 enrichment</source>
        <translation>1 Anreicherung</translation>
    </message>
    <message>
        <source>%L1 enrichments</source>
        <translation>%L1 Anreicherungen</translation>
    </message>
    <message>
        <source>No gene of %1, such as %2, is in the background, whose genes are named like %3. Use the same names in both.</source>
        <translation>Kein Gen aus %1, etwa %2, kommt im Hintergrund vor, dessen Gene Namen wie %3 haben. Verwenden Sie in beiden dieselben Namen.</translation>
    </message>
    <message>
        <source>Listed genes that are not in the background, or are named twice, were left out: %L1 of %L2.</source>
        <translation>Gene der Liste, die nicht im Hintergrund vorkommen oder doppelt genannt sind, wurden ausgelassen: %L1 von %L2.</translation>
    </message>
    <message>
        <source>Every gene in the annotations served as the background, which flatters whatever your experiment could detect. Add your table as Samples, or a list named “background”.</source>
        <translation>Als Hintergrund dienten alle Gene der Annotationen, was alles begünstigt, was Ihr Experiment nachweisen konnte. Fügen Sie Ihre Tabelle als Proben hinzu oder eine Liste namens „background“.</translation>
    </message>
    <message>
        <source>Find enriched processes</source>
        <translation>Angereicherte Prozesse</translation>
    </message>
    <message>
        <source>What do these genes have in common?</source>
        <translation>Was haben diese Gene gemeinsam?</translation>
    </message>
    <message>
        <source>Test any list of genes for Gene Ontology terms, pathways or your own categories.</source>
        <translation>Eine beliebige Genliste auf Begriffe der Gene Ontology, Stoffwechselwege oder eigene Kategorien testen.</translation>
    </message>
    <message>
        <source>Gene lists were tested for enrichment in Chronoscope %1, all in one family of tests. %2</source>
        <translation>Die Genlisten wurden in Chronoscope %1 auf Anreicherung getestet, alle in einer Testfamilie. %2</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>All lists</source>
        <translation>Alle Listen</translation>
    </message>
    <message>
        <source>The list has %L1 of the %L2 annotated genes of the background.</source>
        <translation>Die Liste enthält %L1 der %L2 annotierten Gene des Hintergrunds.</translation>
    </message>
    <message>
        <source>distinct</source>
        <translation>eigenständig</translation>
    </message>
    <message>
        <source>repeats a stronger term</source>
        <translation>wiederholt einen stärkeren Begriff</translation>
    </message>
    <message>
        <source>No term reaches q ≤ %1; the best are in grey. %2</source>
        <translation>Kein Begriff erreicht q ≤ %1; die besten sind grau. %2</translation>
    </message>
    <message>
        <source>Terms with q ≤ %1, and how many of each term’s genes are on the list. %2</source>
        <translation>Begriffe mit q ≤ %1 und wie viele ihrer Gene jeweils auf der Liste stehen. %2</translation>
    </message>
    <message>
        <source>Each list’s strongest terms, wherever they reach q ≤ %1, among %L2 annotated genes. Click a cell for its genes.</source>
        <translation>Die stärksten Begriffe jeder Liste, wo immer sie q ≤ %1 erreichen, unter %L2 annotierten Genen. Klicken Sie auf eine Zelle, um ihre Gene zu sehen.</translation>
    </message>
    <message>
        <source>Listed genes of %1</source>
        <translation>Gene der Liste in %1</translation>
    </message>
    <message>
        <source>%1 names its genes like %2, and none of yours, such as %3. Use annotations of your organism, or add a table of gene names that links the two.</source>
        <translation>%1 benennt Gene wie %2 und keines von Ihren, etwa %3. Verwenden Sie Annotationen Ihres Organismus oder fügen Sie eine Tabelle mit Gennamen hinzu, die beide verknüpft.</translation>
    </message>
    <message>
        <source>%1 has none of the terms that %2 gives your genes. Use the whole ontology.</source>
        <translation>%1 enthält keinen der Begriffe, die %2 Ihren Genen gibt. Verwenden Sie die ganze Ontologie.</translation>
    </message>
    <message>
        <source>%1 gives your genes no term of this kind. Choose another kind of term or evidence.</source>
        <translation>%1 gibt Ihren Genen keinen Begriff dieser Art. Wählen Sie eine andere Art von Begriff oder Evidenz.</translation>
    </message>
    <message>
        <source>Only %1 in %2. The others take no part in the tests.</source>
        <translation>%2: Nur %1. Die übrigen gehen nicht in die Tests ein.</translation>
    </message>
    <message>
        <source>Terms of %1 that %2 has replaced: %L3 (followed); retired: %L4, and lacks: %L5 (left out).</source>
        <translation>Begriffe aus %1, die %2 ersetzt hat: %L3 (übernommen); zurückgezogen hat: %L4, und nicht kennt: %L5 (ausgelassen).</translation>
    </message>
    <message>
        <source>Add the ontology (go-basic.obo): without it, terms have no names, and a gene does not count towards the broader terms above its own.</source>
        <translation>Fügen Sie die Ontologie hinzu (go-basic.obo): Ohne sie haben Begriffe keine Namen, und ein Gen zählt nicht zu den allgemeineren Begriffen über seinen eigenen.</translation>
    </message>
    <message>
        <source>Kind of term</source>
        <translation>Art der Begriffe</translation>
    </message>
    <message>
        <source>The branch of the Gene Ontology. Terms from elsewhere are always tested.</source>
        <translation>Der Zweig der Gene Ontology. Begriffe anderer Herkunft werden immer getestet.</translation>
    </message>
    <message>
        <source>Biological process</source>
        <translation>Biologischer Prozess</translation>
    </message>
    <message>
        <source>Molecular function</source>
        <translation>Molekulare Funktion</translation>
    </message>
    <message>
        <source>Cellular component</source>
        <translation>Zelluläre Komponente</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Alle drei</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Whether annotations that no curator has seen (IEA) count.</source>
        <translation>Ob Annotationen zählen, die kein Kurator gesehen hat (IEA).</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Curated only</source>
        <translation>Nur kuratierte</translation>
    </message>
    <message>
        <source>Genes in a term</source>
        <translation>Gene je Begriff</translation>
    </message>
    <message>
        <source>Terms with fewer or more of the measured genes are not tested.</source>
        <translation>Begriffe mit weniger oder mehr gemessenen Genen werden nicht getestet.</translation>
    </message>
    <message>
        <source>A term counts as enriched if its q is at most this.</source>
        <translation>Ein Begriff gilt als angereichert, wenn sein q höchstens so groß ist.</translation>
    </message>
    <message>
        <source>%L1 of %2 (%3) have a term</source>
        <translation>%L1 Gene haben einen Begriff (%3; insgesamt %2)</translation>
    </message>
    <message>
        <source>Terms were taken from %1, in which %2.</source>
        <translation>Die Begriffe stammten aus %1: %2.</translation>
    </message>
    <message>
        <source>Electronic annotations were left out.</source>
        <translation>Elektronische Annotationen wurden ausgelassen.</translation>
    </message>
    <message>
        <source>Annotations were carried up the is_a and part_of relations of %1.</source>
        <translation>Die Annotationen wurden entlang der Beziehungen is_a und part_of aus %1 nach oben vererbt.</translation>
    </message>
    <message>
        <source>Terms with %1 to %2 of the annotated background genes were tested by the one-sided hypergeometric test, at a Benjamini–Hochberg false discovery rate of %3.</source>
        <translation>Begriffe mit %1 bis %2 der annotierten Hintergrundgene wurden mit dem einseitigen hypergeometrischen Test geprüft, bei einer Falscherkennungsrate nach Benjamini–Hochberg von %3.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Begriff</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>No sample has %1 as its %2. Choose among: %3.</source>
        <translation>Keine Probe hat %1 unter „%2“. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>%1 does not divide the samples of %2 into groups. Choose among: %3.</source>
        <translation>%1 teilt die Proben von %2 nicht in Gruppen. Zur Wahl stehen: %3.</translation>
    </message>
    <message>
        <source>Nothing divides the samples of %1 into groups. Add a sample sheet with a column such as “condition” or “phase”.</source>
        <translation>Nichts teilt die Proben von %1 in Gruppen. Fügen Sie ein Probenblatt mit einer Spalte wie „condition“ oder „phase“ hinzu.</translation>
    </message>
    <message>
        <source>%1 is not a number from %2 to %3.</source>
        <translation>%1 ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Give two numbers, the smaller one first, such as 1,12.</source>
        <translation>Geben Sie zwei Zahlen an, die kleinere zuerst, etwa 1,12.</translation>
    </message>
    <message>
        <source>%1 is not one of: %2.</source>
        <translation>%1 gehört nicht zu: %2.</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Labels, not times</source>
        <translation>Bezeichnungen, keine Zeiten</translation>
    </message>
    <message>
        <source>Time points, with no unit</source>
        <translation>Zeitpunkte ohne Einheit</translation>
    </message>
    <message>
        <source>Times of day, in order</source>
        <translation>Tageszeiten, der Reihe nach</translation>
    </message>
    <message>
        <source>Numbers in the names are</source>
        <translation>Zahlen in den Namen sind</translation>
    </message>
    <message>
        <source>What a number in a sample’s name means, where the name leaves that open.</source>
        <translation>Was eine Zahl im Namen einer Probe bedeutet, wo der Name das offenlässt.</translation>
    </message>
    <message>
        <source>As detected</source>
        <translation>Wie erkannt</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>The worksheet of an Excel file, or the file in a zip, if not the largest.</source>
        <translation>Das Arbeitsblatt einer Excel-Datei oder die Datei in einem Zip-Archiv, falls nicht das größte.</translation>
    </message>
    <message>
        <source>The largest</source>
        <translation>Das größte</translation>
    </message>
    <message>
        <source>Day of birth</source>
        <translation>Tag der Geburt</translation>
    </message>
    <message>
        <source>In days from conception, to put E16.5 and P7 on one axis.</source>
        <translation>In Tagen ab der Empfängnis, um E16.5 und P7 auf eine Achse zu bringen.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>What the values are, if not as detected.</source>
        <translation>Was die Werte sind, falls nicht wie erkannt.</translation>
    </message>
    <message>
        <source>Rows hold</source>
        <translation>Zeilen enthalten</translation>
    </message>
    <message>
        <source>What the rows of the file are.</source>
        <translation>Was die Zeilen der Datei sind.</translation>
    </message>
    <message>
        <source>Repeated genes</source>
        <translation>Wiederholte Gene</translation>
    </message>
    <message>
        <source>What becomes of rows that share a gene name.</source>
        <translation>Was mit Zeilen geschieht, die denselben Gennamen haben.</translation>
    </message>
    <message>
        <source>Keep the highest</source>
        <translation>Die höchste behalten</translation>
    </message>
    <message>
        <source>Add them up</source>
        <translation>Addieren</translation>
    </message>
    <message>
        <source>Take their mean</source>
        <translation>Mitteln</translation>
    </message>
    <message>
        <source>Keep all, numbered</source>
        <translation>Alle behalten, nummeriert</translation>
    </message>
    <message>
        <source>Sample names</source>
        <translation>Probennamen</translation>
    </message>
    <message>
        <source>Short names lack folders, extensions and any ending that all share.</source>
        <translation>Kurzen Namen fehlen Ordner, Dateiendungen und jede allen gemeinsame Endung.</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Shortened</source>
        <translation>Gekürzt</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>The other mark then separates thousands.</source>
        <translation>Das andere Zeichen trennt dann die Tausender.</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>Punkt: 1,234.5</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>Komma: 1.234,5</translation>
    </message>
    <message>
        <source>Line of the header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>The line that names the columns, from 1.</source>
        <translation>Die Zeile, die die Spalten benennt, ab 1 gezählt.</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>In proteomics, a zero means that nothing was measured.</source>
        <translation>In der Proteomik bedeutet eine Null, dass nichts gemessen wurde.</translation>
    </message>
    <message>
        <source>Are values</source>
        <translation>Sind Werte</translation>
    </message>
    <message>
        <source>Are missing</source>
        <translation>Sind fehlende Werte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Columns by heading or number, each with its use: genes, sample, symbols, products, lengths or ignore. For example: 2=genes,Total=ignore.</source>
        <translation>Spalten nach Überschrift oder Nummer, jede mit ihrer Verwendung: genes, sample, symbols, products, lengths oder ignore. Zum Beispiel: 2=genes,Total=ignore.</translation>
    </message>
    <message>
        <source>Gene names</source>
        <translation>Gennamen</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Products</source>
        <translation>Produkte</translation>
    </message>
    <message>
        <source>Lengths</source>
        <translation>Längen</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Are the numbers in names such as %1 and %2 times, and in what unit?</source>
        <translation>Sind die Zahlen in Namen wie %1 und %2 Zeiten, und in welcher Einheit?</translation>
    </message>
    <message>
        <source>Do the numbers in names such as %1 and %2 count replicates, or are they times?</source>
        <translation>Zählen die Zahlen in Namen wie %1 und %2 Replikate, oder sind es Zeiten?</translation>
    </message>
    <message>
        <source>Does the m in names such as %1 and %2 mean minutes or months?</source>
        <translation>Steht das m in Namen wie %1 und %2 für Minuten oder Monate?</translation>
    </message>
    <message>
        <source>Are %1 and %2 hours since the start, or times of day?</source>
        <translation>Sind %1 und %2 Stunden seit Beginn oder Tageszeiten?</translation>
    </message>
    <message>
        <source>Are %1 and %2 wells of a plate, or days?</source>
        <translation>Sind %1 und %2 Wells einer Platte oder Tage?</translation>
    </message>
    <message>
        <source>Names such as %1 and %2 count days from conception and from birth. On which day was birth?</source>
        <translation>Namen wie %1 und %2 zählen Tage ab der Empfängnis und ab der Geburt. An welchem Tag war die Geburt?</translation>
    </message>
    <message>
        <source>%1 and an earlier file both have a sample named %2. Give each sample its own name.</source>
        <translation>%1 und eine frühere Datei haben beide eine Probe namens %2. Geben Sie jeder Probe einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Only one of %1 and %2 holds logarithms, so they cannot be one table. Analyse them one at a time.</source>
        <translation>Nur eine der Dateien %1 und %2 enthält Logarithmen, daher können sie keine gemeinsame Tabelle bilden. Analysieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>%1: a window of time in a name stands for its middle.</source>
        <translation>%1: Ein Zeitfenster in einem Namen steht für seine Mitte.</translation>
    </message>
    <message>
        <source>%1: its largest part, %2, was read.</source>
        <translation>%1: Der größte Teil, %2, wurde gelesen.</translation>
    </message>
    <message>
        <source>%1 and %2 more files</source>
        <translation>%1 und %2 weitere Dateien</translation>
    </message>
    <message>
        <source>That is %1 expression tables. Drop one reference and one table of samples, or use “Open…” beside Samples to join several files.</source>
        <translation>Das sind %1 Expressionstabellen. Legen Sie eine Referenz und eine Probentabelle ab, oder verbinden Sie mehrere Dateien mit „Öffnen…“ neben „Proben“.</translation>
    </message>
    <message>
        <source>The time course: genes in rows, samples of known time in columns.</source>
        <translation>Die Zeitreihe: Gene in den Zeilen, Proben bekannter Zeit in den Spalten.</translation>
    </message>
    <message>
        <source>Reference sheet</source>
        <translation>Referenzblatt</translation>
    </message>
    <message>
        <source>The reference’s times, if its column names do not give them: columns “sample” and “time”.</source>
        <translation>Die Zeiten der Referenz, falls ihre Spaltennamen sie nicht angeben: Spalten „sample“ und „time“.</translation>
    </message>
    <message>
        <source>Your samples: genes in rows, samples in columns.</source>
        <translation>Ihre Proben: Gene in den Zeilen, Proben in den Spalten.</translation>
    </message>
    <message>
        <source>Sample sheet</source>
        <translation>Probenblatt</translation>
    </message>
    <message>
        <source>What was recorded about the samples: a column “sample”, and any of “time”, “phase” and “condition”.</source>
        <translation>Was zu den Proben erfasst wurde: eine Spalte „sample“ und beliebige der Spalten „time“, „phase“ und „condition“.</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Named stretches of the course: columns “phase”, “start” and “end”.</source>
        <translation>Benannte Abschnitte der Zeitreihe: Spalten „phase“, „start“ und „end“.</translation>
    </message>
    <message>
        <source>Estimated times</source>
        <translation>Geschätzte Zeiten</translation>
    </message>
    <message>
        <source>The times.csv of samples that were placed in time.</source>
        <translation>Die times.csv zeitlich eingeordneter Proben.</translation>
    </message>
    <message>
        <source>Growth curves</source>
        <translation>Wachstum</translation>
    </message>
    <message>
        <source>Optical densities of the reference’s cultures: a column “time”, and one for each culture. Phases are proposed from them.</source>
        <translation>Optische Dichten der Referenzkulturen: eine Spalte „time“ und eine je Kultur. Daraus werden Phasen vorgeschlagen.</translation>
    </message>
    <message>
        <source>Operons</source>
        <translation>Operons</translation>
    </message>
    <message>
        <source>A table of operons. One gene of each is used.</source>
        <translation>Eine Operontabelle. Von jedem Operon wird ein Gen verwendet.</translation>
    </message>
    <message>
        <source>A symbol or product for each gene identifier.</source>
        <translation>Ein Symbol oder Produkt zu jeder Genkennung.</translation>
    </message>
    <message>
        <source>Gene map</source>
        <translation>Genzuordnung</translation>
    </message>
    <message>
        <source>Two columns that give each probe, transcript or locus tag its gene or ortholog, or a GEO platform. Rows are renamed by it.</source>
        <translation>Zwei Spalten, die jeder Sonde, jedem Transkript oder Locus-Tag sein Gen oder Ortholog zuordnen, oder eine GEO-Plattform. Die Zeilen werden danach umbenannt.</translation>
    </message>
    <message>
        <source>Gene lists</source>
        <translation>Genlisten</translation>
    </message>
    <message>
        <source>A gene on each line, or columns “list” and “gene”.</source>
        <translation>Ein Gen je Zeile oder die Spalten „list“ und „gene“.</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Each gene’s terms: a GAF or GMT file, a GO slim mapping, or a table of genes and terms.</source>
        <translation>Die Begriffe jedes Gens: eine GAF- oder GMT-Datei, eine GO-Slim-Zuordnung oder eine Tabelle mit Genen und Begriffen.</translation>
    </message>
    <message>
        <source>Ontology</source>
        <translation>Ontologie</translation>
    </message>
    <message>
        <source>An OBO file such as go-basic.obo, which names the terms and says which lie within which.</source>
        <translation>Eine OBO-Datei wie go-basic.obo, die die Begriffe benennt und angibt, welche in welchen enthalten sind.</translation>
    </message>
    <message>
        <source>Read counts</source>
        <translation>Read-Counts</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>%L1 times, %2</source>
        <translation>%L1 Zeiten, %2</translation>
    </message>
    <message>
        <source>%1 separate tables, %2</source>
        <translation>%1 getrennte Tabellen, %2</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%L1 excluded</source>
        <translation>%L1 ausgeschlossen</translation>
    </message>
    <message>
        <source>Phases: %L1</source>
        <translation>Phasen: %L1</translation>
    </message>
    <message>
        <source>Cultures: %L1, read from %2</source>
        <translation>Kulturen: %L1, gemessen von %2</translation>
    </message>
    <message>
        <source>Operons: %L1</source>
        <translation>Operons: %L1</translation>
    </message>
    <message>
        <source>%1; terms: %L2</source>
        <translation>%1; Begriffe: %L2</translation>
    </message>
    <message>
        <source>Terms: %L1</source>
        <translation>Begriffe: %L1</translation>
    </message>
    <message>
        <source>Pairs: %L1</source>
        <translation>Paare: %L1</translation>
    </message>
    <message>
        <source>Lists: %L1</source>
        <translation>Listen: %L1</translation>
    </message>
    <message>
        <source>TPM (log₂)</source>
        <translation>TPM (log₂)</translation>
    </message>
    <message>
        <source>Median, middle half and middle 90% of the expressed genes in each of %1. They should line up.</source>
        <translation>Median, mittlere Hälfte und mittlere 90&#xa0;% der exprimierten Gene je Probe (%1). Sie sollten auf einer Höhe liegen.</translation>
    </message>
    <message>
        <source>Counts (log₂)</source>
        <translation>Counts (log₂)</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>Normalised</source>
        <translation>Normalisiert</translation>
    </message>
    <message>
        <source>Reads counted</source>
        <translation>Gezählte Reads</translation>
    </message>
    <message>
        <source>Sum of the values</source>
        <translation>Summe der Werte</translation>
    </message>
    <message>
        <source>%1 (millions)</source>
        <translation>%1 (Millionen)</translation>
    </message>
    <message>
        <source>The size of each of %1. One far smaller than the rest is noisier.</source>
        <translation>Die Größe jeder Probe (%1). Eine weit kleinere als die übrigen ist stärker verrauscht.</translation>
    </message>
    <message>
        <source>Pearson’s r between %1, over the logarithms of the expressed genes. A pale cross is an outlier; a broken block may be a swap.</source>
        <translation>Pearsons r zwischen %1, über die Logarithmen der exprimierten Gene. Ein blasses Kreuz ist ein Ausreißer; ein unterbrochener Block kann eine Vertauschung sein.</translation>
    </message>
    <message>
        <source>Principal components of %1, over the expressed genes. Replicates should lie together.</source>
        <translation>Hauptkomponenten für %1, über die exprimierten Gene. Replikate sollten beieinander liegen.</translation>
    </message>
    <message>
        <source>Genes, clustered</source>
        <translation>Gene, geclustert</translation>
    </message>
    <message>
        <source>The most variable %1 in %2, ordered by average linkage.</source>
        <translation>Die variabelsten Gene (%1) in %2, geordnet nach Average Linkage.</translation>
    </message>
    <message>
        <source>The listed %1 in %2, ordered by average linkage.</source>
        <translation>Die Gene der Liste (%1) in %2, geordnet nach Average Linkage.</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlend</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Verdacht</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>Ausreißer</translation>
    </message>
    <message>
        <source>Swapped?</source>
        <translation>Vertauscht?</translation>
    </message>
    <message>
        <source>Most like</source>
        <translation>Am ähnlichsten</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>SD</translation>
    </message>
    <message>
        <source>Answer under Review, or with --samples-%1.</source>
        <translation>Antworten Sie unter „Prüfen“ oder mit --samples-%1.</translation>
    </message>
    <message>
        <source>Unlike all other samples: %1.</source>
        <translation>Anders als alle anderen Proben: %1.</translation>
    </message>
    <message>
        <source>More like another group than like their own replicates: %1.</source>
        <translation>Einer anderen Gruppe ähnlicher als den eigenen Replikaten: %1.</translation>
    </message>
    <message>
        <source>%L1 of the listed genes are in the table, and %L2 are not: %3.</source>
        <translation>%L1 Gene der Liste stehen in der Tabelle, %L2 nicht: %3.</translation>
    </message>
    <message>
        <source>Take a first look</source>
        <translation>Erster Blick</translation>
    </message>
    <message>
        <source>Are my data sound?</source>
        <translation>Sind meine Daten in Ordnung?</translation>
    </message>
    <message>
        <source>See how a table was read, its library sizes, heat maps and gene profiles, and which samples look odd.</source>
        <translation>Sehen, wie eine Tabelle gelesen wurde, dazu Bibliotheksgrößen, Heatmaps, Genprofile und auffällige Proben.</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>A column of the sample sheet.</source>
        <translation>Eine Spalte des Probenblatts.</translation>
    </message>
    <message>
        <source>Genes in the heat map</source>
        <translation>Gene in der Heatmap</translation>
    </message>
    <message>
        <source>The most variable are shown, unless there is a gene list.</source>
        <translation>Gezeigt werden die variabelsten, sofern es keine Genliste gibt.</translation>
    </message>
    <message>
        <source>%1; scale: %2.</source>
        <translation>%1; Skala: %2.</translation>
    </message>
    <message>
        <source>The table was read with Chronoscope %1. Samples were compared by Pearson correlation and principal components of the logarithms of the expressed genes. Genes were standardised and ordered by average-linkage clustering.</source>
        <translation>Die Tabelle wurde mit Chronoscope %1 gelesen. Die Proben wurden anhand der Pearson-Korrelation und der Hauptkomponenten der Logarithmen der exprimierten Gene verglichen. Die Gene wurden standardisiert und durch Average-Linkage-Clustering geordnet.</translation>
    </message>
    <message>
        <source>Correlations</source>
        <translation>Korrelationen</translation>
    </message>
    <message>
        <source>Library sizes</source>
        <translation>Bibliotheksgrößen</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made. Choose a place that you may write to.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen. Wählen Sie einen Ort, an den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 is one of the inputs, and the results would replace it. Choose another folder.</source>
        <translation>%1 ist eine der Eingaben, und die Ergebnisse würden sie ersetzen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>%1 and its wave in each of the courses (%L2).</source>
        <translation>%1 und seine Welle in jeder der Zeitreihen (%L2).</translation>
    </message>
    <message>
        <source>Expression (log)</source>
        <translation>Expression (log)</translation>
    </message>
    <message>
        <source>Rank cycling genes</source>
        <translation>Zyklische Gene reihen</translation>
    </message>
    <message>
        <source>Which genes cycle in all my courses?</source>
        <translation>Welche Gene sind in all meinen Zeitreihen zyklisch?</translation>
    </message>
    <message>
        <source>Rank genes by the strength of their wave in each course, and take the consensus.</source>
        <translation>Gene nach der Stärke ihrer Welle in jeder Zeitreihe reihen und den Konsens bilden.</translation>
    </message>
    <message>
        <source>Periods</source>
        <translation>Perioden</translation>
    </message>
    <message>
        <source>One for all courses, or one for each in their order; with commas between.</source>
        <translation>Eine für alle Zeitreihen oder der Reihe nach eine für jede; durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Genes in the consensus</source>
        <translation>Gene im Konsens</translation>
    </message>
    <message>
        <source>How many of the best genes to take.</source>
        <translation>Wie viele der besten Gene genommen werden.</translation>
    </message>
    <message>
        <source>%1 has under %2 different times, too few to show a cycle.</source>
        <translation>%1 hat weniger als %2 verschiedene Zeiten, zu wenige für einen Zyklus.</translation>
    </message>
    <message>
        <source>Give one period above zero, or one for each of the courses (%1).</source>
        <translation>Geben Sie eine Periode über null an oder eine für jede der Zeitreihen (%1).</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Of the consensus of %1, %2 rank that high in every course. Periods: %3.</source>
        <translation>Aus dem Konsens (%1) stehen %2 in jeder Zeitreihe so weit oben. Perioden: %3.</translation>
    </message>
    <message>
        <source>Genes were ranked with Chronoscope %1 by the variance that a cosine explains in each course (%2), and then by the sum of their ranks. This is a ranking, not a test.</source>
        <translation>Die Gene wurden mit Chronoscope %1 nach der Varianz gereiht, die ein Kosinus in jeder Zeitreihe erklärt (%2), und dann nach der Summe ihrer Ränge. Dies ist eine Rangfolge, kein Test.</translation>
    </message>
    <message>
        <source>Cycling</source>
        <translation>Zyklisch</translation>
    </message>
    <message>
        <source>Sharpen a reference</source>
        <translation>Referenz schärfen</translation>
    </message>
    <message>
        <source>Which time should I add to my reference?</source>
        <translation>Um welche Zeit sollte ich meine Referenz ergänzen?</translation>
    </message>
    <message>
        <source>Find where one more reference time would most sharpen the placing of samples.</source>
        <translation>Finden, wo eine weitere Referenzzeit die Einordnung von Proben am meisten schärfen würde.</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Doubt in a sample’s time (relative)</source>
        <translation>Unsicherheit der Probenzeit (relativ)</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>measured</source>
        <translation>gemessen</translation>
    </message>
    <message>
        <source>even spacing</source>
        <translation>gleiche Abstände</translation>
    </message>
    <message>
        <source>How far the uncertain curves of %1 could move a sample taken at each time.</source>
        <translation>Wie weit die unsicheren Kurven (%1) eine zur jeweiligen Zeit genommene Probe verschieben könnten.</translation>
    </message>
    <message>
        <source>Add %1: it removes %2 of the doubt that the reference’s curves leave.</source>
        <translation>Ergänzen Sie %1: Das beseitigt %2 der Unsicherheit, die die Kurven der Referenz lassen.</translation>
    </message>
    <message>
        <source>Even spacing, at %1, would do as well.</source>
        <translation>Gleiche Abstände, bei %1, wären ebenso gut.</translation>
    </message>
    <message>
        <source>The next reference time was chosen with Chronoscope %1, as the one that most lowers the posterior deviations of the Gaussian processes of %2, each weighted by its pull on a sample’s time.</source>
        <translation>Die nächste Referenzzeit wurde mit Chronoscope %1 als diejenige gewählt, die die A-posteriori-Abweichungen der Gauß-Prozesse (%2) am stärksten senkt, jeweils gewichtet mit ihrem Einfluss auf die Zeit einer Probe.</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>proposed</source>
        <translation>vorgeschlagen</translation>
    </message>
    <message>
        <source>Clusters of %1, with points at the %L2 measured times. A band is the 95% interval of one gene’s curve.</source>
        <translation>Cluster (%1), mit Punkten zu den %L2 gemessenen Zeiten. Ein Band ist das 95-%-Intervall der Kurve eines Gens.</translation>
    </message>
    <message>
        <source>Number of times measured</source>
        <translation>Zahl der gemessenen Zeiten</translation>
    </message>
    <message>
        <source>This needs a course of %1 to %2 different times, and yours has %3. Start with six, evenly spaced and including both ends.</source>
        <translation>Dafür ist eine Zeitreihe mit %1 bis %2 verschiedenen Zeiten nötig, Ihre hat %3. Beginnen Sie mit sechs in gleichen Abständen, einschließlich beider Enden.</translation>
    </message>
    <message>
        <source>%1 was measured at other times than %2, and is left out.</source>
        <translation>%1 wurde zu anderen Zeiten gemessen als %2 und wird ausgelassen.</translation>
    </message>
    <message>
        <source>To tell change from noise, this needs at least %1 that vary and have most of their values. Use the whole table, not a few chosen genes.</source>
        <translation>Um Änderung von Rauschen zu trennen, sind mindestens %1 nötig, die variieren und die meisten ihrer Werte haben. Verwenden Sie die ganze Tabelle, nicht wenige ausgesuchte Gene.</translation>
    </message>
    <message>
        <source>%1 is not a time. Put commas between times, as in 2, 4.5, 90 min.</source>
        <translation>%1 ist keine Zeit. Trennen Sie Zeiten durch Kommas, wie in 2, 4.5, 90 min.</translation>
    </message>
    <message>
        <source>List single times here, not stretches.</source>
        <translation>Nennen Sie hier einzelne Zeiten, keine Abschnitte.</translation>
    </message>
    <message>
        <source>No candidate is free: each is measured already, or is to be avoided. Add other times.</source>
        <translation>Kein Kandidat ist frei: Jeder ist schon gemessen oder soll vermieden werden. Ergänzen Sie andere Zeiten.</translation>
    </message>
    <message>
        <source>List at most %L1 candidates.</source>
        <translation>Nennen Sie höchstens %L1 Kandidaten.</translation>
    </message>
    <message>
        <source>Candidate times</source>
        <translation>Mögliche Zeiten</translation>
    </message>
    <message>
        <source>The times at which you have, or could take, a sample; with commas between.</source>
        <translation>Die Zeiten, zu denen Sie eine Probe haben oder nehmen könnten; durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Times to avoid</source>
        <translation>Zu vermeidende Zeiten</translation>
    </message>
    <message>
        <source>Times or stretches, such as 3, 14-20.</source>
        <translation>Zeiten oder Abschnitte, etwa 3, 14-20.</translation>
    </message>
    <message>
        <source>Even spacing</source>
        <translation>Gleiche Abstände</translation>
    </message>
    <message>
        <source>Do not stop yet: it takes nine times to judge.</source>
        <translation>Hören Sie noch nicht auf: Für ein Urteil braucht es neun Zeiten.</translation>
    </message>
    <message>
        <source>You can stop: three times in a row were predicted well from the others.</source>
        <translation>Sie können aufhören: Drei Zeiten in Folge ließen sich gut aus den anderen vorhersagen.</translation>
    </message>
    <message>
        <source>Do not stop yet: of 3 times tested, %1 could not be predicted from the others.</source>
        <translation>Hören Sie noch nicht auf: %1 der 3 geprüften Zeiten ließen sich nicht aus den anderen vorhersagen.</translation>
    </message>
    <message>
        <source>Share of the score</source>
        <translation>Anteil am Score</translation>
    </message>
    <message>
        <source>Share of the score (%)</source>
        <translation>Anteil am Score (%)</translation>
    </message>
    <message>
        <source>How much each of the %L1 gaps between measured times is worth filling.</source>
        <translation>Wie sehr es sich lohnt, jede der %L1 Lücken zwischen den gemessenen Zeiten zu füllen.</translation>
    </message>
    <message>
        <source>Choose the next times</source>
        <translation>Nächste Zeiten wählen</translation>
    </message>
    <message>
        <source>Which time points should I measure next?</source>
        <translation>Welche Zeitpunkte sollte ich als Nächstes messen?</translation>
    </message>
    <message>
        <source>From the times measured so far, find where one more sample tells most, and whether you can stop.</source>
        <translation>Aus den bisher gemessenen Zeiten finden, wo eine weitere Probe am meisten verrät und ob Sie aufhören können.</translation>
    </message>
    <message>
        <source>New times</source>
        <translation>Neue Zeiten</translation>
    </message>
    <message>
        <source>How many more times you will measure.</source>
        <translation>Wie viele weitere Zeiten Sie messen werden.</translation>
    </message>
    <message>
        <source>Roughness goes where the genes bend. Published is our reconstruction of Singh et al.’s confidence area.</source>
        <translation>„Rauheit“ geht dorthin, wo sich die Verläufe der Gene krümmen. „Wie publiziert“ ist unsere Rekonstruktion der Konfidenzfläche von Singh et al.</translation>
    </message>
    <message>
        <source>Roughness (recommended)</source>
        <translation>Rauheit (empfohlen)</translation>
    </message>
    <message>
        <source>The budget is %1 new times, but the free candidates number only %2. Lower it, or add candidates.</source>
        <translation>Das Budget sind %1 neue Zeiten, die Zahl der freien Kandidaten ist aber nur %2. Senken Sie es oder ergänzen Sie Kandidaten.</translation>
    </message>
    <message>
        <source>Measure %1 next.</source>
        <translation>Messen Sie als Nächstes %1.</translation>
    </message>
    <message>
        <source>Even spacing would do as well.</source>
        <translation>Gleiche Abstände wären ebenso gut.</translation>
    </message>
    <message>
        <source>A pulse within the widest gap, %1, would go unseen.</source>
        <translation>Ein Puls innerhalb der größten Lücke, %1, bliebe unbemerkt.</translation>
    </message>
    <message>
        <source>Following Singh et al., genes were fitted by cubic B-splines with %1 control points, chosen by generalised cross-validation, and each new time halved the largest trapezoid of the local cross-validation intervals.</source>
        <translation>Nach Singh et al. wurden die Gene mit kubischen B-Splines mit %1 Kontrollpunkten angepasst, gewählt durch generalisierte Kreuzvalidierung, und jede neue Zeit halbierte das größte Trapez der lokalen Kreuzvalidierungsintervalle.</translation>
    </message>
    <message>
        <source>The course was denoised by its principal components, and each new time halved the gap that scored highest by its length and by how far the genes beside it depart from straight lines.</source>
        <translation>Die Zeitreihe wurde über ihre Hauptkomponenten entrauscht, und jede neue Zeit halbierte die Lücke mit dem höchsten Score, gemessen an ihrer Länge und daran, wie weit die Gene daneben von Geraden abweichen.</translation>
    </message>
    <message>
        <source>Time points were chosen with Chronoscope %1 from %2 at %L3 times.</source>
        <translation>Die Zeitpunkte wurden mit Chronoscope %1 gewählt; Grundlage waren %2 zu %L3 Zeiten.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Error between times, relative to now</source>
        <translation>Fehler zwischen den Zeiten, relativ zu jetzt</translation>
    </message>
    <message>
        <source>What each new time should buy, judged by the roughness of %1 so far.</source>
        <translation>Was jede neue Zeit bringen sollte, beurteilt nach der bisherigen Rauheit (%1).</translation>
    </message>
    <message>
        <source>%1 is not among the pilot’s times, or is one to avoid. Choose another.</source>
        <translation>%1 gehört nicht zu den Zeiten des Vorversuchs oder soll vermieden werden. Wählen Sie eine andere Zeit.</translation>
    </message>
    <message>
        <source>Design from a pilot</source>
        <translation>Aus Vorversuch planen</translation>
    </message>
    <message>
        <source>Which times should my next experiment have?</source>
        <translation>Welche Zeiten sollte mein nächstes Experiment haben?</translation>
    </message>
    <message>
        <source>From a densely sampled course, find the best few times, and what each further one buys.</source>
        <translation>Aus einer dicht beprobten Zeitreihe die wenigen besten Zeiten finden, und was jede weitere bringt.</translation>
    </message>
    <message>
        <source>Number of times</source>
        <translation>Zahl der Zeiten</translation>
    </message>
    <message>
        <source>How many times the new experiment will have in all.</source>
        <translation>Wie viele Zeiten das neue Experiment insgesamt haben wird.</translation>
    </message>
    <message>
        <source>Half of the pilot’s</source>
        <translation>Halb so viele wie bisher</translation>
    </message>
    <message>
        <source>Times to include</source>
        <translation>Feste Zeiten</translation>
    </message>
    <message>
        <source>Times of the pilot, with commas between. Its ends are always included.</source>
        <translation>Zeiten des Vorversuchs, durch Kommas getrennt. Seine Enden sind immer dabei.</translation>
    </message>
    <message>
        <source>Only %1 of the pilot’s times are allowed. Ask for fewer, or avoid fewer.</source>
        <translation>Nur %1 der Zeiten des Vorversuchs sind erlaubt. Verlangen oder vermeiden Sie weniger.</translation>
    </message>
    <message>
        <source>The times to include and the two ends already make %1. Ask for at least as many.</source>
        <translation>Die festen Zeiten und die beiden Enden ergeben schon %1. Verlangen Sie mindestens so viele.</translation>
    </message>
    <message>
        <source>Their expected error is %1 of even spacing’s.</source>
        <translation>Ihr erwarteter Fehler beträgt %1 des Fehlers bei gleichen Abständen.</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Beste Zeiten</translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation>Rauheit</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gleichmäßig</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Root-mean-square error (log)</source>
        <translation>Quadratisch gemittelter Fehler (log)</translation>
    </message>
    <message>
        <source>The best %1 times are %2.</source>
        <translation>Die besten %1 Zeiten sind %2.</translation>
    </message>
    <message>
        <source>Time points were chosen with Chronoscope %1 from a pilot of %2 at %L3 times. The pilot was denoised by its principal components, and times were added one by one so as to explain most of its covariance.</source>
        <translation>Die Zeitpunkte wurden mit Chronoscope %1 aus einem Vorversuch gewählt (%2 zu %L3 Zeiten). Der Vorversuch wurde über seine Hauptkomponenten entrauscht, und die Zeiten wurden nacheinander so hinzugefügt, dass sie möglichst viel seiner Kovarianz erklären.</translation>
    </message>
    <message>
        <source>The error to expect for %1, if the new experiment has the pilot’s patterns.</source>
        <translation>Der zu erwartende Fehler für %1, wenn das neue Experiment die Muster des Vorversuchs zeigt.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Nachgespielt</translation>
    </message>
    <message>
        <source>Had this course been measured one time after another, from six: each strategy’s error against the whole course, denoised, over %1.</source>
        <translation>Wäre diese Zeitreihe ab sechs Zeiten eine Zeit nach der anderen gemessen worden: der Fehler jeder Strategie gegenüber der ganzen, entrauschten Zeitreihe, über %1.</translation>
    </message>
    <message>
        <source>%1: the gene map names %L2 of its %L3 rows, which leaves %L4. %5</source>
        <translation>%1: Die Genzuordnung benennt %L2 der %L3 Zeilen, es bleiben %L4. %5</translation>
    </message>
    <message>
        <source>The rows of one gene are added up.</source>
        <translation>Die Zeilen eines Gens werden addiert.</translation>
    </message>
    <message>
        <source>Of a gene’s rows, the one with the highest mean is used.</source>
        <translation>Von den Zeilen eines Gens wird die mit dem höchsten Mittelwert verwendet.</translation>
    </message>
    <message>
        <source>%1 maps names such as %2, but the rows of your data have other names. Use a map for those, or remove it.</source>
        <translation>%1 ordnet Namen wie %2 zu, die Zeilen Ihrer Daten heißen aber anders. Verwenden Sie eine Zuordnung für diese Namen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Every sample of %1 is excluded. Empty some cells of the sheet’s “exclude” column.</source>
        <translation>Alle Proben von %1 sind ausgeschlossen. Leeren Sie einige Zellen der Spalte „exclude“ im Blatt.</translation>
    </message>
    <message>
        <source>Excluded from %1: %2.</source>
        <translation>Aus %1 ausgeschlossen: %2.</translation>
    </message>
    <message>
        <source>Replicates vary by %1%, as in %2.</source>
        <translation>Die Replikate streuen um %1&#xa0;%, wie in %2.</translation>
    </message>
    <message>
        <source>Replicates are assumed to vary by %1%.</source>
        <translation>Angenommen wird, dass die Replikate um %1&#xa0;% streuen.</translation>
    </message>
    <message>
        <source>Plan more times, or another step.</source>
        <translation>Planen Sie mehr Zeiten oder einen anderen Schritt.</translation>
    </message>
    <message>
        <source>%1-fold</source>
        <translation>%1-fach</translation>
    </message>
    <message>
        <source>Even %1 replicates find only %2 of %3 rhythms. Add times, or lower the variation.</source>
        <translation>Selbst %1 Replikate finden nur %2 der Rhythmen (%3). Ergänzen Sie Zeiten oder senken Sie die Streuung.</translation>
    </message>
    <message>
        <source>%1 at each of %2 times (%3) would find %4 of %5 rhythms, at q &lt; %6.</source>
        <translation>Mit je %1 zu %2 Zeiten (%3) fände man %4 der Rhythmen (%5), bei q &lt; %6.</translation>
    </message>
    <message>
        <source>1 replicate</source>
        <translation>1 Replikat</translation>
    </message>
    <message>
        <source>%L1 replicates</source>
        <translation>%L1 Replikaten</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Teststärke</translation>
    </message>
    <message>
        <source>False calls</source>
        <translation>Falsche Treffer</translation>
    </message>
    <message>
        <source>Replicates at each time</source>
        <translation>Replikate je Zeit</translation>
    </message>
    <message>
        <source>Rhythmic genes found (%)</source>
        <translation>Gefundene rhythmische Gene (%)</translation>
    </message>
    <message>
        <source>From trough to peak</source>
        <translation>Vom Tal zum Gipfel</translation>
    </message>
    <message>
        <source>Simulated: %1 rhythmic among %2, at %3 times %4 apart, varying by %5% between replicates. The dashed line is the power that is wanted.</source>
        <translation>Simuliert: %1 rhythmisch, insgesamt %2, zu %3 Zeiten im Abstand von %4, mit %5&#xa0;% Streuung zwischen den Replikaten. Die gestrichelte Linie ist die gewünschte Teststärke.</translation>
    </message>
    <message>
        <source>cosines with a period of 25 ± 3 h in each individual</source>
        <translation>Kosinuskurven mit einer Periode von 25 ± 3 h in jedem Individuum</translation>
    </message>
    <message>
        <source>the variables of Leloup and Goldbeter’s (2003) model of the mammalian clock</source>
        <translation>den Variablen des Modells der Säugeruhr von Leloup und Goldbeter (2003)</translation>
    </message>
    <message>
        <source>cosines with periods from 22 to 28 h</source>
        <translation>Kosinuskurven mit Perioden von 22 bis 28 h</translation>
    </message>
    <message>
        <source>Plan replicates</source>
        <translation>Replikate planen</translation>
    </message>
    <message>
        <source>How many replicates do I need to find rhythms?</source>
        <translation>Wie viele Replikate brauche ich, um Rhythmen zu finden?</translation>
    </message>
    <message>
        <source>Simulate a daily course before you run it, and see what share of its rhythms you would find.</source>
        <translation>Einen Tagesverlauf vor dem Versuch simulieren und sehen, welchen Anteil seiner Rhythmen Sie finden würden.</translation>
    </message>
    <message>
        <source>Fold change</source>
        <translation>Fold-Change</translation>
    </message>
    <message>
        <source>The peak over the trough, of the weakest rhythms that you want to find.</source>
        <translation>Gipfel geteilt durch Tal, für die schwächsten Rhythmen, die Sie finden wollen.</translation>
    </message>
    <message>
        <source>Variation (%)</source>
        <translation>Streuung (%)</translation>
    </message>
    <message>
        <source>The standard deviation between replicates, as a percentage of their mean. Automatic measures it in the samples if they have replicates, and otherwise takes 20.</source>
        <translation>Die Standardabweichung zwischen Replikaten in Prozent ihres Mittelwerts. Automatisch misst sie in den Proben, falls diese Replikate haben, und nimmt sonst 20.</translation>
    </message>
    <message>
        <source>Step (h)</source>
        <translation>Schritt (h)</translation>
    </message>
    <message>
        <source>The time between samples.</source>
        <translation>Die Zeit zwischen zwei Proben.</translation>
    </message>
    <message>
        <source>Time points</source>
        <translation>Zeitpunkte</translation>
    </message>
    <message>
        <source>Twelve at steps of 4 h cover two days.</source>
        <translation>Zwölf in Schritten von 4 h decken zwei Tage ab.</translation>
    </message>
    <message>
        <source>Rhythms</source>
        <translation>Rhythmen</translation>
    </message>
    <message>
        <source>In constant conditions, individuals drift apart. The clock model’s waves are not cosines.</source>
        <translation>Unter konstanten Bedingungen driften Individuen auseinander. Die Wellen des Uhrmodells sind keine Kosinuskurven.</translation>
    </message>
    <message>
        <source>Light and dark</source>
        <translation>Licht und Dunkel</translation>
    </message>
    <message>
        <source>Constant conditions</source>
        <translation>Konstante Bedingungen</translation>
    </message>
    <message>
        <source>Mammalian clock model</source>
        <translation>Modell der Säugeruhr</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>Detektor</translation>
    </message>
    <message>
        <source>It looks for periods of 20 to 28 h.</source>
        <translation>Er sucht Perioden von 20 bis 28 h.</translation>
    </message>
    <message>
        <source>Power wanted (%)</source>
        <translation>Gewünschte Teststärke (%)</translation>
    </message>
    <message>
        <source>The share of those rhythms to find.</source>
        <translation>Der Anteil dieser Rhythmen, der gefunden werden soll.</translation>
    </message>
    <message>
        <source>Rhythmic genes (%)</source>
        <translation>Rhythmische Gene (%)</translation>
    </message>
    <message>
        <source>The fewer they are, the stricter the correction for testing many genes.</source>
        <translation>Je weniger es sind, desto strenger ist die Korrektur für das Testen vieler Gene.</translation>
    </message>
    <message>
        <source>A rhythm counts if its q is below this.</source>
        <translation>Ein Rhythmus zählt, wenn sein q darunter liegt.</translation>
    </message>
    <message>
        <source>Power was estimated in Chronoscope %1 from %2, of which %3% followed %4, with log-normal noise (coefficient of variation %5%) and a new individual in every sample. The detector (%6) sought periods of 20 to 28 h at a false discovery rate of %7.</source>
        <translation>Die Teststärke wurde in Chronoscope %1 aus %2 geschätzt, von denen %3&#xa0;% %4 folgten, mit lognormalem Rauschen (Variationskoeffizient %5&#xa0;%) und einem neuen Individuum in jeder Probe. Der Detektor (%6) suchte Perioden von 20 bis 28 h bei einer Falscherkennungsrate von %7.</translation>
    </message>
    <message>
        <source>%L1 simulated genes</source>
        <translation>%L1 simulierten Genen</translation>
    </message>
    <message>
        <source>Votes needed</source>
        <translation>Nötige Stimmen</translation>
    </message>
    <message>
        <source>Genes called</source>
        <translation>Erkannte Gene</translation>
    </message>
    <message>
        <source>Of %1, those that each detector calls (%2) on %3.</source>
        <translation>Getestet: %1. Gezeigt sind die, die jeder Detektor erkennt (%2), in %3.</translation>
    </message>
    <message>
        <source>A bar counts the genes that just the dotted detectors call; the commonest combinations are shown.</source>
        <translation>Ein Balken zählt die Gene, die genau die mit Punkten markierten Detektoren erkennen; gezeigt sind die häufigsten Kombinationen.</translation>
    </message>
    <message>
        <source>Left: the genes with at least so many votes in %1 rounds, each a draw from %2. Right: the same detector on other uses of the replicates.</source>
        <translation>Links: die Gene mit mindestens so vielen Stimmen in %1 Runden, jede eine Ziehung aus %2. Rechts: derselbe Detektor bei anderer Verwendung der Replikate.</translation>
    </message>
    <message>
        <source>real genes</source>
        <translation>echte Gene</translation>
    </message>
    <message>
        <source>shuffled genes</source>
        <translation>permutierte Gene</translation>
    </message>
    <message>
        <source>in the consensus</source>
        <translation>im Konsens</translation>
    </message>
    <message>
        <source>not in it</source>
        <translation>nicht darin</translation>
    </message>
    <message>
        <source>threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>At %1 votes, the estimated false discovery rate is %2.</source>
        <translation>Bei %1 Stimmen beträgt die geschätzte Falscherkennungsrate %2.</translation>
    </message>
    <message>
        <source>Cosinor</source>
        <translation>Cosinor</translation>
    </message>
    <message>
        <source>Lomb–Scargle</source>
        <translation>Lomb–Scargle</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 needs at least %2 distinct times, and there are %3.</source>
        <translation>%1 braucht mindestens %2 verschiedene Zeiten, es gibt %3.</translation>
    </message>
    <message>
        <source>%1 needs at least %2 samples, and there are %3.</source>
        <translation>%1 braucht mindestens %2 Proben, es gibt %3.</translation>
    </message>
    <message>
        <source>The course covers %1, which is too short for %2 to see a period of %3.</source>
        <translation>Die Zeitreihe umfasst %1 und ist zu kurz, als dass %2 eine Periode von %3 sehen könnte.</translation>
    </message>
    <message>
        <source>Samples at least %1 apart cannot show a period under %2, and the range starts at %3.</source>
        <translation>Proben im Abstand von mindestens %1 können keine Periode unter %2 zeigen, der Bereich beginnt aber bei %3.</translation>
    </message>
    <message>
        <source>%1 needs evenly spaced times with none left out.</source>
        <translation>%1 braucht Zeiten in gleichen Abständen, von denen keine fehlt.</translation>
    </message>
    <message>
        <source>%1 needs times that are whole steps apart, and these are uneven.</source>
        <translation>%1 braucht Zeiten, die ganze Schritte auseinanderliegen, diese sind aber ungleichmäßig.</translation>
    </message>
    <message>
        <source>%1 estimates the period, so it needs a range of them.</source>
        <translation>%1 schätzt die Periode und braucht daher einen Bereich von Perioden.</translation>
    </message>
    <message>
        <source>%1 takes at most %2 distinct times, and there are %3.</source>
        <translation>%1 verarbeitet höchstens %2 verschiedene Zeiten, es gibt %3.</translation>
    </message>
    <message>
        <source>With %1 and periods of %2, %3 would have too many waves to try.</source>
        <translation>Mit %1 und Perioden von %2 müsste %3 zu viele Wellen ausprobieren.</translation>
    </message>
    <message>
        <source>Resampling draws among replicates, and no time has more than one sample.</source>
        <translation>Das Resampling zieht aus Replikaten, aber keine Zeit hat mehr als eine Probe.</translation>
    </message>
    <message>
        <source>%1 can take this design.</source>
        <translation>Für diesen Versuchsplan geeignet: %1.</translation>
    </message>
    <message>
        <source>Genes, by peak time</source>
        <translation>Gene, nach Gipfelzeit</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>No gene is rhythmic%1; these are the %2 with the smallest p</source>
        <translation>Kein Gen ist rhythmisch%1; gezeigt: %2 mit dem kleinsten p</translation>
    </message>
    <message>
        <source>The %1 with a rhythm%2 (%3)</source>
        <translation>%1 mit einem Rhythmus%2 (%3)</translation>
    </message>
    <message>
        <source>%1, in the order of their peaks. A cell is the mean of a time’s replicates, from %2.</source>
        <translation>%1, in der Reihenfolge ihrer Gipfel. Eine Zelle ist der Mittelwert der Replikate einer Zeit, aus %2.</translation>
    </message>
    <message>
        <source>Bars mark the nights.</source>
        <translation>Balken markieren die Nächte.</translation>
    </message>
    <message>
        <source>Peak times of the rhythmic genes (n = %1), from time zero on a dial of %2. A wedge’s area is its number of genes; the rings mark %3 and %4.</source>
        <translation>Gipfelzeiten der rhythmischen Gene (n = %1), ab der Zeit null auf einem Zifferblatt von %2. Die Fläche eines Keils entspricht seiner Zahl von Genen; die Ringe markieren %3 und %4.</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Relative amplitude error</source>
        <translation>Relativer Amplitudenfehler</translation>
    </message>
    <message>
        <source>rhythmic</source>
        <translation>rhythmisch</translation>
    </message>
    <message>
        <source>rhythmic, period at the edge</source>
        <translation>rhythmisch, Periode am Rand</translation>
    </message>
    <message>
        <source>not rhythmic</source>
        <translation>nicht rhythmisch</translation>
    </message>
    <message>
        <source>The error is half the width of the amplitude’s 95% interval, over the amplitude: 0 is a clean wave. Genes above 1 show no sign of one, and are not drawn. From %1.</source>
        <translation>Der Fehler ist die halbe Breite des 95-%-Intervalls der Amplitude, geteilt durch die Amplitude: 0 ist eine saubere Welle. Gene über 1 zeigen keine Spur davon und sind nicht gezeichnet. Aus %1.</translation>
    </message>
    <message>
        <source>Amplitude in %1</source>
        <translation>Amplitude in %1</translation>
    </message>
    <message>
        <source>Peak in %1</source>
        <translation>Gipfel in %1</translation>
    </message>
    <message>
        <source>Delay in %1</source>
        <translation>Verzögerung in %1</translation>
    </message>
    <message>
        <source>Genes that are rhythmic in either condition, and on the right those that are in both. Coloured ones change at q &lt; %1. From %2 and %3.</source>
        <translation>Gene, die unter einer der Bedingungen rhythmisch sind, und rechts die, die es unter beiden sind. Farbige ändern sich bei q &lt; %1. Aus %2 und %3.</translation>
    </message>
    <message>
        <source>Same rhythm</source>
        <translation>Gleicher Rhythmus</translation>
    </message>
    <message>
        <source>Left out for want of a time: %1, such as %2.</source>
        <translation>Mangels Zeitangabe ausgelassen: %1, etwa %2.</translation>
    </message>
    <message>
        <source>The table has too few genes to tell each library’s size from, so its counts were taken as normalised already.</source>
        <translation>Die Tabelle hat zu wenige Gene, um die Größe jeder Bibliothek zu bestimmen, daher gelten ihre Counts als bereits normalisiert.</translation>
    </message>
    <message>
        <source>The times have no unit, and steps of %1 need not be hours. State the periods in the unit of the times: 20 to 28 for a day in hours.</source>
        <translation>Die Zeiten haben keine Einheit, und Schritte von %1 müssen keine Stunden sein. Geben Sie die Perioden in der Einheit der Zeiten an: 20 bis 28 für einen Tag in Stunden.</translation>
    </message>
    <message>
        <source>The times have no unit, and were taken to be hours. If they are not, state the periods in their unit.</source>
        <translation>Die Zeiten haben keine Einheit und wurden als Stunden genommen. Falls das nicht stimmt, geben Sie die Perioden in ihrer Einheit an.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Rhythmic genes (%1): %2.</source>
        <translation>Rhythmische Gene (%1): %2.</translation>
    </message>
    <message>
        <source>consensus of %1 rounds</source>
        <translation>Konsens aus %1 Runden</translation>
    </message>
    <message>
        <source>%1 of %2 has a rhythm of %3 (%4, %5).</source>
        <translation>%1 Gen hat einen Rhythmus von %3 (getestet: %2; %4, %5).</translation>
    </message>
    <message>
        <source>%1 of %2 have a rhythm of %3 (%4, %5).</source>
        <translation>%1 Gene haben einen Rhythmus von %3 (getestet: %2; %4, %5).</translation>
    </message>
    <message>
        <source>All samples at once give %1.</source>
        <translation>Alle Proben zugleich ergeben %1.</translation>
    </message>
    <message>
        <source>%1 finds %2.</source>
        <translation>%1 findet %2.</translation>
    </message>
    <message>
        <source>In %1, %2 gain a rhythm and %3 lose it; %4 change in amplitude, %5 in phase and %6 in level.</source>
        <translation>In %1 gewinnen %2 einen Rhythmus und %3 verlieren ihn; %4 ändern die Amplitude, %5 die Phase und %6 das Niveau.</translation>
    </message>
    <message>
        <source>The course covers under a cycle and a half, so a drift can pass for a rhythm, and periods are rough. If the period is known, give it as both ends of the range.</source>
        <translation>Die Zeitreihe umfasst weniger als anderthalb Zyklen, daher kann eine Drift als Rhythmus erscheinen, und die Perioden sind ungenau. Falls die Periode bekannt ist, geben Sie sie als beide Enden des Bereichs an.</translation>
    </message>
    <message>
        <source>The course covers under a cycle and a half, so a drift can pass for a rhythm.</source>
        <translation>Die Zeitreihe umfasst weniger als anderthalb Zyklen, daher kann eine Drift als Rhythmus erscheinen.</translation>
    </message>
    <message>
        <source>Most rhythmic genes have a period at the edge of the range. Theirs may lie outside it.</source>
        <translation>Die meisten rhythmischen Gene haben eine Periode am Rand des Bereichs. Ihre wahre Periode kann außerhalb liegen.</translation>
    </message>
    <message>
        <source>ARSER needs a value at every time, so it left out %1. The cosinor takes gaps.</source>
        <translation>ARSER braucht zu jeder Zeit einen Wert und hat daher %1 ausgelassen. Der Cosinor verträgt Lücken.</translation>
    </message>
    <message>
        <source>Not tested for want of values: %1.</source>
        <translation>Mangels Werten nicht getestet: %1.</translation>
    </message>
    <message>
        <source>No number of votes keeps false discoveries under %1. Each round sees one replicate only, so weak rhythms do better with no rounds.</source>
        <translation>Keine Stimmenzahl hält die Falscherkennungen unter %1. Jede Runde sieht nur ein Replikat, daher sind schwache Rhythmen ohne Runden besser zu finden.</translation>
    </message>
    <message>
        <source>by JTK_CYCLE (Hughes et al. 2010)</source>
        <translation>mit JTK_CYCLE (Hughes et al. 2010)</translation>
    </message>
    <message>
        <source>by ARSER (Yang and Su 2010), on the mean of each time’s samples</source>
        <translation>mit ARSER (Yang und Su 2010), auf dem Mittelwert der Proben jeder Zeit</translation>
    </message>
    <message>
        <source>by ARSER (Yang and Su 2010) with the Yule-Walker and Burg estimators, on the mean of each time’s samples</source>
        <translation>mit ARSER (Yang und Su 2010) und den Schätzern nach Yule-Walker und Burg, auf dem Mittelwert der Proben jeder Zeit</translation>
    </message>
    <message>
        <source>by the Lomb–Scargle periodogram (Glynn et al. 2006)</source>
        <translation>mit dem Lomb–Scargle-Periodogramm (Glynn et al. 2006)</translation>
    </message>
    <message>
        <source>by correlation with seven shapes, after HAYSTACK (Mockler et al. 2007), on the mean of each time’s samples</source>
        <translation>durch Korrelation mit sieben Formen, nach HAYSTACK (Mockler et al. 2007), auf dem Mittelwert der Proben jeder Zeit</translation>
    </message>
    <message>
        <source>by FFT-NLLS (Plautz et al. 1997), with a linear trend fitted beside the waves</source>
        <translation>mit FFT-NLLS (Plautz et al. 1997), wobei neben den Wellen ein linearer Trend angepasst wurde</translation>
    </message>
    <message>
        <source>by cosinor regression on all samples, with each p-value corrected for the search over periods (Davies 1987)</source>
        <translation>durch Cosinor-Regression auf allen Proben, wobei jeder p-Wert für die Suche über die Perioden korrigiert wurde (Davies 1987)</translation>
    </message>
    <message>
        <source>by cosinor regression on all samples</source>
        <translation>durch Cosinor-Regression auf allen Proben</translation>
    </message>
    <message>
        <source>Values were log₂-transformed.</source>
        <translation>Die Werte wurden log₂-transformiert.</translation>
    </message>
    <message>
        <source>Genes with 10 reads in a quarter of a condition’s samples were kept. Their counts were normalised by TMM (Robinson and Oshlack 2010) and log₂-transformed.</source>
        <translation>Behalten wurden Gene mit 10 Reads in einem Viertel der Proben einer Bedingung. Ihre Counts wurden mit TMM normalisiert (Robinson und Oshlack 2010) und log₂-transformiert.</translation>
    </message>
    <message>
        <source>Values were used as given.</source>
        <translation>Die Werte wurden unverändert verwendet.</translation>
    </message>
    <message>
        <source>its published cut-offs</source>
        <translation>die publizierten Schwellen</translation>
    </message>
    <message>
        <source>amplitude error &lt; 1</source>
        <translation>Amplitudenfehler &lt; 1</translation>
    </message>
    <message>
        <source>%1 or more votes of %2</source>
        <translation>mindestens %1 von %2 Stimmen</translation>
    </message>
    <message>
        <source>%1 at %L2 times</source>
        <translation>%1 zu %L2 Zeiten</translation>
    </message>
    <message>
        <source>The original p-values of %1 are too small, so noise passes more often than they say.</source>
        <translation>Die ursprünglichen p-Werte von %1 sind zu klein, daher besteht Rauschen den Test öfter, als sie angeben.</translation>
    </message>
    <message>
        <source>Rhythms with a period of %1 were sought in Chronoscope %2, %3.</source>
        <translation>Rhythmen mit einer Periode von %1 wurden in Chronoscope %2 gesucht, %3.</translation>
    </message>
    <message>
        <source>P-values were calibrated on Gaussian noise at the same times.</source>
        <translation>Die p-Werte wurden an gaußschem Rauschen zu denselben Zeiten kalibriert.</translation>
    </message>
    <message>
        <source>Q-values are those of Benjamini and Hochberg.</source>
        <translation>Die q-Werte sind die nach Benjamini und Hochberg.</translation>
    </message>
    <message>
        <source>In each of %1 rounds, one replicate was drawn for every gene and time, and the genes that met the criterion (%2) got a vote.</source>
        <translation>In jeder von %1 Runden wurde für jedes Gen und jede Zeit ein Replikat gezogen, und die Gene, die das Kriterium erfüllten (%2), erhielten eine Stimme.</translation>
    </message>
    <message>
        <source>The threshold was the fewest votes with a false discovery rate of at most %1, as estimated from shuffled values.</source>
        <translation>Die Schwelle war die kleinste Stimmenzahl mit einer Falscherkennungsrate von höchstens %1, geschätzt aus permutierten Werten.</translation>
    </message>
    <message>
        <source>From %1, genes were called rhythmic by this criterion: %2.</source>
        <translation>Aus %1 wurden Gene nach diesem Kriterium als rhythmisch eingestuft: %2.</translation>
    </message>
    <message>
        <source>%1 had %2 (criterion: %3).</source>
        <translation>%1 hatte %2 (Kriterium: %3).</translation>
    </message>
    <message>
        <source>Each condition was compared with %1 by fitting both a cosine of one period, and testing the differences in amplitude, peak time and level by Welch’s t, each at q &lt; %2.</source>
        <translation>Jede Bedingung wurde mit %1 verglichen, indem an beide ein Kosinus derselben Periode angepasst und die Unterschiede in Amplitude, Gipfelzeit und Niveau mit dem Welch-t-Test geprüft wurden, jeweils bei q &lt; %2.</translation>
    </message>
    <message>
        <source>Peak times</source>
        <translation>Gipfelzeiten</translation>
    </message>
    <message>
        <source>Detectors</source>
        <translation>Detektoren</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Changed genes</source>
        <translation>Veränderte Gene</translation>
    </message>
    <message>
        <source>Find rhythms</source>
        <translation>Rhythmen finden</translation>
    </message>
    <message>
        <source>Which genes oscillate?</source>
        <translation>Welche Gene oszillieren?</translation>
    </message>
    <message>
        <source>Find each gene’s period, peak time and amplitude, and how a condition changes them.</source>
        <translation>Periode, Gipfelzeit und Amplitude jedes Gens finden, und wie eine Bedingung sie verändert.</translation>
    </message>
    <message>
        <source>The cosinor takes uneven times and gaps. JTK_CYCLE resists outliers. HAYSTACK names the wave’s shape. FFT-NLLS suits long recordings.</source>
        <translation>Der Cosinor verträgt ungleichmäßige Zeiten und Lücken. JTK_CYCLE ist robust gegen Ausreißer. HAYSTACK benennt die Form der Welle. FFT-NLLS eignet sich für lange Aufzeichnungen.</translation>
    </message>
    <message>
        <source>The shortest and the longest to look for, in the unit of the samples’ times. Give the same number twice if the period is known.</source>
        <translation>Die kürzeste und die längste gesuchte, in der Einheit der Probenzeiten. Geben Sie dieselbe Zahl zweimal an, wenn die Periode bekannt ist.</translation>
    </message>
    <message>
        <source>20 h to 28 h</source>
        <translation>20 h bis 28 h</translation>
    </message>
    <message>
        <source>Resampling rounds</source>
        <translation>Resampling-Runden</translation>
    </message>
    <message>
        <source>Each round draws one replicate a time and votes for the genes that it finds; 36 is usual. It needs samples from separate individuals. With 0, all samples are used at once.</source>
        <translation>Jede Runde zieht ein Replikat je Zeit und stimmt für die Gene, die sie findet; üblich sind 36. Die Proben müssen von verschiedenen Individuen stammen. Bei 0 werden alle Proben zugleich verwendet.</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>When the lights go off and on again, to shade in the figures: 12 and 24, or 18 and 30.</source>
        <translation>Wann das Licht aus- und wieder angeht, zum Schattieren in den Abbildungen: 12 und 24 oder 18 und 30.</translation>
    </message>
    <message>
        <source>The condition with which the others are compared.</source>
        <translation>Die Bedingung, mit der die anderen verglichen werden.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>The column of the sample sheet that tells the courses apart. With “none”, all samples form one course.</source>
        <translation>Die Spalte des Probenblatts, die die Zeitreihen unterscheidet. Mit „none“ bilden alle Proben eine Zeitreihe.</translation>
    </message>
    <message>
        <source>A rhythm, or a change of one, counts if its q is below this.</source>
        <translation>Ein Rhythmus oder seine Änderung zählt, wenn das q darunter liegt.</translation>
    </message>
    <message>
        <source>How many rounds must find a gene. If it is left empty, the fewest that keep to the false discovery rate.</source>
        <translation>Wie viele Runden ein Gen finden müssen. Bleibt das Feld leer, gilt die kleinste Zahl, die die Falscherkennungsrate einhält.</translation>
    </message>
    <message>
        <source>Calibrated</source>
        <translation>Kalibriert</translation>
    </message>
    <message>
        <source>Other detectors</source>
        <translation>Weitere Detektoren</translation>
    </message>
    <message>
        <source>To show beside the chosen one. Automatic is JTK_CYCLE for the cosinor, and the cosinor for the rest. The published three are ARSER, HAYSTACK and FFT-NLLS.</source>
        <translation>Werden neben dem gewählten gezeigt. Automatisch ist JTK_CYCLE für den Cosinor und der Cosinor für die übrigen. Die drei publizierten sind ARSER, HAYSTACK und FFT-NLLS.</translation>
    </message>
    <message>
        <source>The published three</source>
        <translation>Die drei publizierten</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Automatic normalises counts, and takes log₂ of values that are not logarithms yet.</source>
        <translation>Automatisch normalisiert Counts und nimmt den log₂ von Werten, die noch keine Logarithmen sind.</translation>
    </message>
    <message>
        <source>P-values</source>
        <translation>p-Werte</translation>
    </message>
    <message>
        <source>As published, those of ARSER, HAYSTACK and FFT-NLLS are too small on noise. Choose the original ones only to repeat an earlier study.</source>
        <translation>Wie publiziert sind die von ARSER, HAYSTACK und FFT-NLLS bei Rauschen zu klein. Wählen Sie die ursprünglichen nur, um eine frühere Studie zu wiederholen.</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Ursprünglich</translation>
    </message>
    <message>
        <source>ARSER’s likelihood estimator</source>
        <translation>Likelihood-Schätzer von ARSER</translation>
    </message>
    <message>
        <source>A third way to propose periods, for fewer than 24 times. It is slow, and no two programs agree on it exactly.</source>
        <translation>Ein dritter Weg, Perioden vorzuschlagen, für weniger als 24 Zeiten. Er ist langsam, und keine zwei Programme stimmen darin genau überein.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Check the samples’ times and conditions. With the period fixed, the cosinor needs four samples at three times.</source>
        <translation>Prüfen Sie die Zeiten und Bedingungen der Proben. Bei fester Periode braucht der Cosinor vier Proben zu drei Zeiten.</translation>
    </message>
    <message>
        <source>State the shortest and longest period to look for, in the course’s unit.</source>
        <translation>Geben Sie die kürzeste und die längste gesuchte Periode in der Einheit der Zeitreihe an.</translation>
    </message>
    <message>
        <source>%1 Set the rounds to 0.</source>
        <translation>%1 Setzen Sie die Runden auf 0.</translation>
    </message>
    <message>
        <source>A round has one sample a time. %1 Set the rounds to 0.</source>
        <translation>Eine Runde hat eine Probe je Zeit. %1 Setzen Sie die Runden auf 0.</translation>
    </message>
    <message>
        <source>%1 It was left out.</source>
        <translation>%1 Er wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 was left out. %2</source>
        <translation>%1 wurde ausgelassen. %2</translation>
    </message>
    <message>
        <source>%1 was not tested: the range of periods is too wide for so long a course.</source>
        <translation>%1 wurde nicht getestet: Der Periodenbereich ist zu breit für eine so lange Zeitreihe.</translation>
    </message>
    <message>
        <source>A gene cannot get %1 votes in %2 rounds. Ask for more rounds, or for fewer votes.</source>
        <translation>Ein Gen kann in %2 Runden keine %1 Stimmen erhalten. Verlangen Sie mehr Runden oder weniger Stimmen.</translation>
    </message>
    <message>
        <source>ARSER needs a value at every time, and every gene has a gap. The cosinor takes gaps.</source>
        <translation>ARSER braucht zu jeder Zeit einen Wert, aber jedes Gen hat eine Lücke. Der Cosinor verträgt Lücken.</translation>
    </message>
    <message>
        <source>Period at the edge</source>
        <translation>Periode am Rand</translation>
    </message>
    <message>
        <source>Period assumed</source>
        <translation>Periode angenommen</translation>
    </message>
    <message>
        <source>No period in range</source>
        <translation>Keine Periode im Bereich</translation>
    </message>
    <message>
        <source>Too few values</source>
        <translation>Zu wenige Werte</translation>
    </message>
    <message>
        <source>Has gaps</source>
        <translation>Hat Lücken</translation>
    </message>
    <message>
        <source>Few reads</source>
        <translation>Wenige Reads</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>Spike</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Narrow box</source>
        <translation>Schmales Rechteck</translation>
    </message>
    <message>
        <source>Wide box</source>
        <translation>Breites Rechteck</translation>
    </message>
    <message>
        <source>Rigid</source>
        <translation>Dreieck</translation>
    </message>
    <message>
        <source>Fast rise</source>
        <translation>Schneller Anstieg</translation>
    </message>
    <message>
        <source>Fast fall</source>
        <translation>Schneller Abfall</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>Stimmen</translation>
    </message>
    <message>
        <source>Rhythmic</source>
        <translation>Rhythmisch</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Amplitude error</source>
        <translation>Amplitudenfehler</translation>
    </message>
    <message>
        <source>Original p</source>
        <translation>Ursprüngliches p</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 von</translation>
    </message>
    <message>
        <source>%1 to</source>
        <translation>%1 bis</translation>
    </message>
    <message>
        <source>Any change q</source>
        <translation>q jeder Änderung</translation>
    </message>
    <message>
        <source>Rhythm</source>
        <translation>Rhythmus</translation>
    </message>
    <message>
        <source>Level changed</source>
        <translation>Niveau verändert</translation>
    </message>
    <message>
        <source>Δ amplitude</source>
        <translation>Δ Amplitude</translation>
    </message>
    <message>
        <source>Δ peak</source>
        <translation>Δ Gipfel</translation>
    </message>
    <message>
        <source>Δ level</source>
        <translation>Δ Niveau</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Amplitude and phase</source>
        <translation>Amplitude und Phase</translation>
    </message>
    <message>
        <source>Replicate %1</source>
        <translation>Replikat %1</translation>
    </message>
    <message>
        <source>Every replicate</source>
        <translation>Jedes Replikat</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>Alle Proben</translation>
    </message>
    <message>
        <source>rhythmic in %1</source>
        <translation>rhythmisch in %1</translation>
    </message>
    <message>
        <source>Rhythmic genes</source>
        <translation>Rhythmische Gene</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>nicht getestet</translation>
    </message>
    <message>
        <source>no period</source>
        <translation>keine Periode</translation>
    </message>
    <message>
        <source>period %1 (at the edge of the range), peak at %2, q = %3</source>
        <translation>Periode %1 (am Rand des Bereichs), Gipfel bei %2, q = %3</translation>
    </message>
    <message>
        <source>period %1, peak at %2, q = %3</source>
        <translation>Periode %1, Gipfel bei %2, q = %3</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Nights are shaded.</source>
        <translation>Nächte sind schattiert.</translation>
    </message>
    <message>
        <source>%2 fit, dashed if not rhythmic. %1.</source>
        <translation>Anpassung mit %2, gestrichelt, falls nicht rhythmisch. %1.</translation>
    </message>
    <message>
        <source>Two cosines of one period, through %1 and %2.</source>
        <translation>Zwei Kosinuskurven derselben Periode, durch %1 und %2.</translation>
    </message>
    <message>
        <source>amplitude %1</source>
        <translation>Amplitude %1</translation>
    </message>
    <message>
        <source>peak time %1</source>
        <translation>Gipfelzeit %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>Changes, with 95% intervals: %1.</source>
        <translation>Änderungen, mit 95-%-Intervallen: %1.</translation>
    </message>
    <message>
        <source>no cluster</source>
        <translation>kein Cluster</translation>
    </message>
    <message>
        <source>%1 raised</source>
        <translation>%1 erhöht</translation>
    </message>
    <message>
        <source>%1 lowered</source>
        <translation>%1 gesenkt</translation>
    </message>
    <message>
        <source>Segment and state</source>
        <translation>Segment und Zustand</translation>
    </message>
    <message>
        <source>all genes</source>
        <translation>alle Gene</translation>
    </message>
    <message>
        <source>Clusters of %1</source>
        <translation>Cluster von %1</translation>
    </message>
    <message>
        <source>Enriched, with p</source>
        <translation>Angereichert, mit p</translation>
    </message>
    <message>
        <source>How the genes of each cluster’s leading processes are spread over the segment’s clusters (%1).</source>
        <translation>Wie sich die Gene der führenden Prozesse jedes Clusters auf die Cluster des Segments verteilen (%1).</translation>
    </message>
    <message>
        <source>The genes regroup here.</source>
        <translation>Hier gruppieren sich die Gene neu.</translation>
    </message>
    <message>
        <source>The groups persist: this cut is there because one segment would be too long.</source>
        <translation>Die Gruppen bleiben bestehen: Diesen Schnitt gibt es, weil ein einziges Segment zu lang wäre.</translation>
    </message>
    <message>
        <source>The groups persist: this cut is there only to make up the number of segments.</source>
        <translation>Die Gruppen bleiben bestehen: Diesen Schnitt gibt es nur, um die Zahl der Segmente zu erreichen.</translation>
    </message>
    <message>
        <source>Genes by their clusters before and after the cut (%1). %2</source>
        <translation>Gene nach ihren Clustern vor und nach dem Schnitt (%1). %2</translation>
    </message>
    <message>
        <source>%1 of random halves of the genes repeat it, and %2 within one point.</source>
        <translation>%1 der zufälligen Hälften der Gene wiederholen ihn, %2 bis auf einen Punkt genau.</translation>
    </message>
    <message>
        <source>Against chance</source>
        <translation>Gegenüber dem Zufall</translation>
    </message>
    <message>
        <source>raised cluster</source>
        <translation>erhöhter Cluster</translation>
    </message>
    <message>
        <source>lowered cluster</source>
        <translation>gesenkter Cluster</translation>
    </message>
    <message>
        <source>Each block is a cluster, and each ribbon the genes that pass from it to one of the next segment. Genes without a ribbon come from the background or go to it. %1.</source>
        <translation>Jeder Block ist ein Cluster, jedes Band steht für die Gene, die von ihm in einen Cluster des nächsten Segments übergehen. Gene ohne Band kommen aus dem Hintergrund oder gehen in ihn über. %1.</translation>
    </message>
    <message>
        <source>cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>genes regroup</source>
        <translation>Gene gruppieren sich neu</translation>
    </message>
    <message>
        <source>cut forced by the segments’ length or number</source>
        <translation>Schnitt durch Länge oder Zahl der Segmente erzwungen</translation>
    </message>
    <message>
        <source>The mean and middle half of each segment’s clusters, red if raised and blue if lowered; %1.</source>
        <translation>Mittelwert und mittlere Hälfte der Cluster jedes Segments, rot wenn erhöht und blau wenn gesenkt; %1.</translation>
    </message>
    <message>
        <source>Above a cut is its support: the share of %1 random halves of the genes that repeat it.</source>
        <translation>Über einem Schnitt steht seine Stützung: der Anteil von %1 zufälligen Hälften der Gene, die ihn wiederholen.</translation>
    </message>
    <message>
        <source>its cluster, if raised</source>
        <translation>sein Cluster, wenn erhöht</translation>
    </message>
    <message>
        <source>if lowered</source>
        <translation>wenn gesenkt</translation>
    </message>
    <message>
        <source>The gene, over the cluster that it joins in each segment. The table numbers these clusters; 0 is the background.</source>
        <translation>Das Gen über dem Cluster, dem es in jedem Segment angehört. Die Tabelle nummeriert diese Cluster; 0 ist der Hintergrund.</translation>
    </message>
    <message>
        <source>Not among the genes analysed</source>
        <translation>Nicht unter den analysierten Genen</translation>
    </message>
    <message>
        <source>%1 segments</source>
        <translation>%1 Segmente</translation>
    </message>
    <message>
        <source>How well each number of segments explains the course (%1). Click a point to use it.</source>
        <translation>Wie gut jede Zahl von Segmenten die Zeitreihe erklärt (%1). Klicken Sie auf einen Punkt, um sie zu verwenden.</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Gain in log-likelihood per gene</source>
        <translation>Gewinn an Log-Likelihood je Gen</translation>
    </message>
    <message>
        <source>−F per cut</source>
        <translation>−F je Schnitt</translation>
    </message>
    <message>
        <source>%1 has structure: it beats shuffled time by %2, where %3 is enough.</source>
        <translation>%1 hat Struktur: Der Vorsprung vor permutierter Zeit beträgt %2, und %3 genügt.</translation>
    </message>
    <message>
        <source>%1 has no structure: it beats shuffled time by %2, short of %3.</source>
        <translation>%1 hat keine Struktur: Der Vorsprung vor permutierter Zeit beträgt %2, weniger als %3.</translation>
    </message>
    <message>
        <source>Give whole numbers of time points, such as 3,7.</source>
        <translation>Geben Sie ganze Zahlen von Zeitpunkten an, etwa 3,7.</translation>
    </message>
    <message>
        <source>Give a whole number or “auto” for each of these, with commas between them: %1.</source>
        <translation>Geben Sie für jedes hiervon eine ganze Zahl oder „auto“ an, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>Give a range such as 3-7 for each of these, with commas between them: %1.</source>
        <translation>Geben Sie für jedes hiervon einen Bereich wie 3-7 an, durch Kommas getrennt: %1.</translation>
    </message>
    <message>
        <source>In %1, put the smaller number first, and keep both within %2.</source>
        <translation>Setzen Sie in %1 die kleinere Zahl zuerst, und bleiben Sie mit beiden im Bereich %2.</translation>
    </message>
    <message>
        <source>Time points in %1: %2. A course needs at least 4 to be cut, and 9 or more to show an order.</source>
        <translation>Zeitpunkte in %1: %2. Eine Zeitreihe braucht mindestens 4, um geschnitten zu werden, und 9 oder mehr, um eine Reihenfolge zu zeigen.</translation>
    </message>
    <message>
        <source>%1 has %2 time points, too few for two segments of %3. Allow segments of %4 points.</source>
        <translation>%1 hat %2 Zeitpunkte, zu wenige für zwei Segmente zu je %3. Erlauben Sie Segmente mit %4 Punkten.</translation>
    </message>
    <message>
        <source>%1 has %L2 different times, and the limit is %L3. Round the times, so that neighbours become replicates.</source>
        <translation>%1 hat %L2 verschiedene Zeiten, die Grenze ist %L3. Runden Sie die Zeiten, damit Nachbarn zu Replikaten werden.</translation>
    </message>
    <message>
        <source>Genes of %1 that change, and have a value at four in five time points: %2. Clustering needs at least %3.</source>
        <translation>Gene in %1, die sich ändern und zu vier von fünf Zeitpunkten einen Wert haben: %2. Das Clustern braucht mindestens %3.</translation>
    </message>
    <message>
        <source>Segments of %1 to %2 points cannot add up to the %3 of %4. Allow a wider range.</source>
        <translation>Segmente mit %1 bis %2 Punkten können zusammen nicht die %3 von %4 ergeben. Erlauben Sie einen breiteren Bereich.</translation>
    </message>
    <message>
        <source>The %1 time points of %2 make from %3 to %4 segments of %5 to %6 points. Choose such a number, or other lengths.</source>
        <translation>Die %1 Zeitpunkte von %2 ergeben %3 bis %4 Segmente mit %5 bis %6 Punkten. Wählen Sie eine solche Zahl oder andere Längen.</translation>
    </message>
    <message>
        <source>Raised, with p</source>
        <translation>Erhöht, mit p</translation>
    </message>
    <message>
        <source>raised (the darker, the more)</source>
        <translation>erhöht (je dunkler, desto mehr)</translation>
    </message>
    <message>
        <source>lowered</source>
        <translation>gesenkt</translation>
    </message>
    <message>
        <source>On top, each segment’s number and state.</source>
        <translation>Oben stehen Nummer und Zustand jedes Segments.</translation>
    </message>
    <message>
        <source>Processes that match %1: %2 shown of %3. %4</source>
        <translation>Prozesse, die zu %1 passen: %2 von %3 gezeigt. %4</translation>
    </message>
    <message>
        <source>Bars mark where a process is enriched (q ≤ %1). Of %L2 terms, the %3 that best stand for the rest are shown.</source>
        <translation>Balken markieren, wo ein Prozess angereichert ist (q ≤ %1). Von %L2 Begriffen sind die %3 gezeigt, die die übrigen am besten vertreten.</translation>
    </message>
    <message>
        <source>Each row is a cluster, named by its leading genes, and those like it in other segments (%3 of %L2).</source>
        <translation>Jede Zeile ist ein Cluster, benannt nach seinen führenden Genen, samt den ihm ähnlichen in anderen Segmenten (%3 von %L2).</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Segments with like processes are one state, which lists the strongest of them. An arrow is a step from one segment to the next, named by its experiment; ×2 was taken twice. %1.</source>
        <translation>Segmente mit ähnlichen Prozessen bilden einen Zustand, der die stärksten davon nennt. Ein Pfeil ist ein Schritt von einem Segment zum nächsten, benannt nach seinem Experiment; ×2 wurde zweimal gegangen. %1.</translation>
    </message>
    <message>
        <source>Ask a question, and the path that answers it lights up. “As measured” looks only at each experiment’s own segments; the others follow every arrow.</source>
        <translation>Stellen Sie eine Frage, und der Pfad, der sie beantwortet, leuchtet auf. „Wie gemessen“ betrachtet nur die eigenen Segmente jedes Experiments; die anderen Fragen folgen jedem Pfeil.</translation>
    </message>
    <message>
        <source>No one path shows this. It was judged from the lit state.</source>
        <translation>Kein einzelner Pfad zeigt dies. Es wurde vom hervorgehobenen Zustand aus beurteilt.</translation>
    </message>
    <message>
        <source>1 process</source>
        <translation>1 Prozess</translation>
    </message>
    <message>
        <source>%L1 processes</source>
        <translation>%L1 Prozesse</translation>
    </message>
    <message>
        <source>First: %1</source>
        <translation>Zuerst: %1</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Dann: %1</translation>
    </message>
    <message>
        <source>in %1 of %2 experiments</source>
        <translation>in %1 von %2 Experimenten</translation>
    </message>
    <message>
        <source>No two experiments share a step</source>
        <translation>Keine zwei Experimente teilen einen Schritt</translation>
    </message>
    <message>
        <source>How many to cut each course into. Automatic takes the number with the highest gain.</source>
        <translation>In wie viele jede Zeitreihe geschnitten wird. Automatisch nimmt die Zahl mit dem höchsten Gewinn.</translation>
    </message>
    <message>
        <source>Time points in a segment</source>
        <translation>Zeitpunkte je Segment</translation>
    </message>
    <message>
        <source>The fewest and the most. Keep the most well under a cycle’s length.</source>
        <translation>Die wenigsten und die meisten. Halten Sie die Obergrenze deutlich unter der Länge eines Zyklus.</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>The column of the sample sheet that tells the experiments apart, or none. Automatic takes each file, and in it each experiment or condition.</source>
        <translation>Die Spalte des Probenblatts, die die Experimente unterscheidet, oder none. Automatisch nimmt jede Datei und darin jedes Experiment oder jede Bedingung.</translation>
    </message>
    <message>
        <source>Gantt chart shows</source>
        <translation>Gantt-Diagramm zeigt</translation>
    </message>
    <message>
        <source>Whether processes of genes below their own mean get bars too. States never have them.</source>
        <translation>Ob auch Prozesse von Genen unter ihrem eigenen Mittelwert Balken erhalten. In Zuständen kommen sie nie vor.</translation>
    </message>
    <message>
        <source>Raised processes</source>
        <translation>Erhöhte Prozesse</translation>
    </message>
    <message>
        <source>Raised and lowered</source>
        <translation>Erhöhte und gesenkte</translation>
    </message>
    <message>
        <source>Segments of each experiment</source>
        <translation>Segmente je Experiment</translation>
    </message>
    <message>
        <source>A number or auto for each experiment, in their order, such as 8,6.</source>
        <translation>Eine Zahl oder auto für jedes Experiment, der Reihe nach, etwa 8,6.</translation>
    </message>
    <message>
        <source>As above</source>
        <translation>Wie oben</translation>
    </message>
    <message>
        <source>Time points for each experiment</source>
        <translation>Zeitpunkte je Experiment</translation>
    </message>
    <message>
        <source>The fewest and most in a segment of each experiment, in their order, such as 4-7,3-6.</source>
        <translation>Die wenigsten und meisten in einem Segment jedes Experiments, der Reihe nach, etwa 4-7,3-6.</translation>
    </message>
    <message>
        <source>Clusters in a segment</source>
        <translation>Cluster je Segment</translation>
    </message>
    <message>
        <source>Genes that do not move there are left in the background.</source>
        <translation>Gene, die sich dort nicht ändern, bleiben im Hintergrund.</translation>
    </message>
    <message>
        <source>The mixture scores how well clusters explain each segment. The published method scores how genes regroup at each cut, and needs the number of segments.</source>
        <translation>Die Mischung bewertet, wie gut Cluster jedes Segment erklären. Die publizierte Methode bewertet, wie sich die Gene an jedem Schnitt neu gruppieren, und braucht die Zahl der Segmente.</translation>
    </message>
    <message>
        <source>Mixture (recommended)</source>
        <translation>Mischung (empfohlen)</translation>
    </message>
    <message>
        <source>Evenness of clusters (λ)</source>
        <translation>Ausgleich der Cluster (λ)</translation>
    </message>
    <message>
        <source>For the published method: higher makes their sizes more equal.</source>
        <translation>Für die publizierte Methode: Ein höherer Wert gleicht ihre Größen stärker an.</translation>
    </message>
    <message>
        <source>Genes to cluster</source>
        <translation>Zu clusternde Gene</translation>
    </message>
    <message>
        <source>Automatic takes the annotated genes if they are at least half of all.</source>
        <translation>Automatisch nimmt die annotierten Gene, wenn sie mindestens die Hälfte ausmachen.</translation>
    </message>
    <message>
        <source>Annotated</source>
        <translation>Annotierte</translation>
    </message>
    <message>
        <source>Likeness to share a state</source>
        <translation>Ähnlichkeit für einen Zustand</translation>
    </message>
    <message>
        <source>Segments become one state if they share at least this part of their processes.</source>
        <translation>Segmente werden zu einem Zustand, wenn sie mindestens diesen Anteil ihrer Prozesse teilen.</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Formulas of CTL or LTL, with semicolons between them, such as AG(&quot;DNA replication&quot; -&gt; AF mitosis).</source>
        <translation>CTL- oder LTL-Formeln, durch Semikolons getrennt, etwa AG(&quot;DNA replication&quot; -&gt; AF mitosis).</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>The structure check and the support of each cut. They take most of the time.</source>
        <translation>Die Strukturprüfung und die Stützung jedes Schnitts. Sie brauchen die meiste Zeit.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Is %1 always followed by %2?</source>
        <translation>Folgt auf %1 immer %2?</translation>
    </message>
    <message>
        <source>Is %1 always directly followed by %2?</source>
        <translation>Folgt auf %1 immer direkt %2?</translation>
    </message>
    <message>
        <source>Can %1 be followed by %2?</source>
        <translation>Kann auf %1 auch %2 folgen?</translation>
    </message>
    <message>
        <source>Can %1 and %2 happen together?</source>
        <translation>Können %1 und %2 zugleich auftreten?</translation>
    </message>
    <message>
        <source>As measured, does %1 begin before %2?</source>
        <translation>Wie gemessen: Beginnt %1 vor %2?</translation>
    </message>
    <message>
        <source>As measured, is %1 always followed by %2?</source>
        <translation>Wie gemessen: Folgt auf %1 immer %2?</translation>
    </message>
    <message>
        <source>As measured, does %1 happen?</source>
        <translation>Wie gemessen: Tritt %1 auf?</translation>
    </message>
    <message>
        <source>As measured, does %1 stop and return?</source>
        <translation>Wie gemessen: Endet %1 und kehrt zurück?</translation>
    </message>
    <message>
        <source>A name or a formula is missing here.</source>
        <translation>Hier fehlt ein Name oder eine Formel.</translation>
    </message>
    <message>
        <source>An operator such as &amp;, |, -&gt; or U should come here. Put quotes round a name that has brackets, “and” or “or” in it.</source>
        <translation>Hier sollte ein Operator wie &amp;, |, -&gt; oder U stehen. Setzen Sie einen Namen, der Klammern, „and“ oder „or“ enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A and E need X, F, G or [a U b] after them. If this is a name, put it in quotes.</source>
        <translation>Auf A und E muss X, F, G oder [a U b] folgen. Falls dies ein Name ist, setzen Sie ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This needs an A or an E before it, as the others have: CTL and LTL cannot be mixed.</source>
        <translation>Davor muss wie bei den anderen ein A oder ein E stehen: CTL und LTL lassen sich nicht mischen.</translation>
    </message>
    <message>
        <source>The formula is too long from here on. Ask it in parts.</source>
        <translation>Ab hier ist die Formel zu lang. Stellen Sie die Frage in Teilen.</translation>
    </message>
    <message>
        <source>The question has a mistake at character %1. %2</source>
        <translation>Die Frage hat einen Fehler bei Zeichen %1. %2</translation>
    </message>
    <message>
        <source>Yes, but %1 was never detected</source>
        <translation>Ja, aber %1 wurde nie nachgewiesen</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>Nicht in %1</translation>
    </message>
    <message>
        <source>For example: %1.</source>
        <translation>Zum Beispiel: %1.</translation>
    </message>
    <message>
        <source>Counterexample: %1.</source>
        <translation>Gegenbeispiel: %1.</translation>
    </message>
    <message>
        <source>No one experiment took this whole path: it comes from fusing their segments.</source>
        <translation>Kein einzelnes Experiment hat diesen ganzen Pfad durchlaufen: Er entsteht durch das Verschmelzen ihrer Segmente.</translation>
    </message>
    <message>
        <source>%1 was detected nowhere, which does not mean that it is off.</source>
        <translation>%1 wurde nirgends nachgewiesen, was nicht heißt, dass es ausgeschaltet ist.</translation>
    </message>
    <message>
        <source>%1 is no term, gene or experiment.</source>
        <translation>%1 ist weder Begriff noch Gen noch Experiment.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>%1 experiments fall into %2 segments and %3</source>
        <translation>%1 Experimente gliedern sich in %2 Segmente und %3</translation>
    </message>
    <message>
        <source>%1 time points fall into %2 segments and %3</source>
        <translation>%1 Zeitpunkte gliedern sich in %2 Segmente und %3</translation>
    </message>
    <message>
        <source>1 state</source>
        <translation>1 Zustand</translation>
    </message>
    <message>
        <source>%L1 states</source>
        <translation>%L1 Zustände</translation>
    </message>
    <message>
        <source>%1, with the cycle %2</source>
        <translation>%1, mit dem Zyklus %2</translation>
    </message>
    <message>
        <source>No structure: the time points fit as well when they are shuffled, so these cuts mean nothing.</source>
        <translation>Keine Struktur: Die Zeitpunkte passen permutiert ebenso gut, daher bedeuten diese Schnitte nichts.</translation>
    </message>
    <message>
        <source>Not checked yet.</source>
        <translation>Noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Not checked.</source>
        <translation>Nicht geprüft.</translation>
    </message>
    <message>
        <source>No structure in %1: its time points fit as well when they are shuffled, so its cuts mean nothing.</source>
        <translation>Keine Struktur in %1: Die Zeitpunkte passen permutiert ebenso gut, daher bedeuten die Schnitte nichts.</translation>
    </message>
    <message>
        <source>No term is enriched in a raised cluster, so bars and states are named by their genes.</source>
        <translation>In keinem erhöhten Cluster ist ein Begriff angereichert, daher sind Balken und Zustände nach ihren Genen benannt.</translation>
    </message>
    <message>
        <source>The published method leans to as many segments as it may make. Give it their number.</source>
        <translation>Die publizierte Methode neigt zu so vielen Segmenten, wie sie bilden darf. Geben Sie ihr die Zahl vor.</translation>
    </message>
    <message>
        <source>Time courses were segmented in Chronoscope %1 (seed %2), after Ramakrishnan et al. (2010). Replicates were averaged on a log scale, genes lacking over 20% of the time points were left out, other gaps were interpolated, and genes and time points were centred.</source>
        <translation>Die Zeitreihen wurden in Chronoscope %1 (Startwert %2) nach Ramakrishnan et al. (2010) segmentiert. Replikate wurden auf logarithmischer Skala gemittelt, Gene, denen über 20&#xa0;% der Zeitpunkte fehlten, ausgelassen, andere Lücken interpoliert und Gene und Zeitpunkte zentriert.</translation>
    </message>
    <message>
        <source>Each window was scored by the penalised likelihood of a Gaussian mixture of %1 clusters and a background, and dynamic programming found the best tiling.</source>
        <translation>Jedes Fenster wurde mit der penalisierten Likelihood einer Gauß-Mischung aus %1 Clustern und einem Hintergrund bewertet, und dynamische Programmierung fand die beste Zerlegung.</translation>
    </message>
    <message>
        <source>Each pair of neighbouring windows was scored by how %1 clusters regroup between them (λ = %2), and dynamic programming found the best tiling.</source>
        <translation>Jedes Paar benachbarter Fenster wurde danach bewertet, wie sich %1 Cluster zwischen ihnen neu gruppieren (λ = %2), und dynamische Programmierung fand die beste Zerlegung.</translation>
    </message>
    <message>
        <source>%1 (%2, %3 time points) was cut into a chosen %4 segments of %5 to %6 points</source>
        <translation>%1 (%2, %3 Zeitpunkte) wurde in vorgegebene %4 Segmente mit %5 bis %6 Punkten geschnitten</translation>
    </message>
    <message>
        <source>%1 (%2, %3 time points) scored best with %4 segments of %5 to %6 points</source>
        <translation>%1 (%2, %3 Zeitpunkte) schnitt mit %4 Segmenten zu %5 bis %6 Punkten am besten ab</translation>
    </message>
    <message>
        <source>; its gain exceeded that of the best of %1 shuffles of time by %2</source>
        <translation>; der Gewinn übertraf den der besten von %1 Permutationen der Zeit um %2</translation>
    </message>
    <message>
        <source>The support of a cut is the share of %1 random halves of the genes that repeat it.</source>
        <translation>Die Stützung eines Schnitts ist der Anteil von %1 zufälligen Hälften der Gene, die ihn wiederholen.</translation>
    </message>
    <message>
        <source>Segments were labelled by the terms of their raised clusters, and fused into states by complete linkage at a Jaccard index of %1.</source>
        <translation>Die Segmente wurden mit den Begriffen ihrer erhöhten Cluster beschriftet und durch Complete Linkage bei einem Jaccard-Index von %1 zu Zuständen verschmolzen.</translation>
    </message>
    <message>
        <source>Segments were labelled by their raised clusters, matched by shared genes, and fused into states by complete linkage at a Jaccard index of %1.</source>
        <translation>Die Segmente wurden mit ihren erhöhten Clustern beschriftet, die über gemeinsame Gene einander zugeordnet wurden, und durch Complete Linkage bei einem Jaccard-Index von %1 zu Zuständen verschmolzen.</translation>
    </message>
    <message>
        <source>Put processes in order</source>
        <translation>Prozesse ordnen</translation>
    </message>
    <message>
        <source>What happens in which order?</source>
        <translation>Was geschieht in welcher Reihenfolge?</translation>
    </message>
    <message>
        <source>Cut time courses where genes regroup, chart their processes, and ask what follows what.</source>
        <translation>Zeitreihen dort schneiden, wo sich Gene neu gruppieren, ihre Prozesse darstellen und fragen, was worauf folgt.</translation>
    </message>
    <message>
        <source>%1 was left out: it has fewer than %2 time points.</source>
        <translation>%1 wurde ausgelassen: Es hat weniger als %2 Zeitpunkte.</translation>
    </message>
    <message>
        <source>%1 has no samples left. Open it again.</source>
        <translation>%1 hat keine Proben mehr. Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>That makes %1 experiments, and the limit is %2. Choose another column, or none.</source>
        <translation>Das ergibt %1 Experimente, die Grenze ist %2. Wählen Sie eine andere Spalte oder none.</translation>
    </message>
    <message>
        <source>Raised: %1</source>
        <translation>Erhöht: %1</translation>
    </message>
    <message>
        <source>Lowered: %1</source>
        <translation>Gesenkt: %1</translation>
    </message>
    <message>
        <source>%1, segment %2</source>
        <translation>%1, Segment %2</translation>
    </message>
    <message>
        <source>segment %1</source>
        <translation>Segment %1</translation>
    </message>
    <message>
        <source>segments %1</source>
        <translation>Segmente %1</translation>
    </message>
    <message>
        <source>%1, raised in %2</source>
        <translation>%1, erhöht in %2</translation>
    </message>
    <message>
        <source>%1, lowered in %2</source>
        <translation>%1, gesenkt in %2</translation>
    </message>
    <message>
        <source>Cluster %1 of %2</source>
        <translation>Cluster %1 von %2</translation>
    </message>
    <message>
        <source>State %1 (%2)</source>
        <translation>Zustand %1 (%2)</translation>
    </message>
    <message>
        <source>± 1 point</source>
        <translation>± 1 Punkt</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>regrouping</source>
        <translation>Neuordnung</translation>
    </message>
    <message>
        <source>length limit</source>
        <translation>Längengrenze</translation>
    </message>
    <message>
        <source>segment count</source>
        <translation>Segmentzahl</translation>
    </message>
    <message>
        <source>Split gain</source>
        <translation>Schnittgewinn</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Enriched in %1</source>
        <translation>Angereichert in %1</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
    <message>
        <source>Gantt</source>
        <translation>Gantt</translation>
    </message>
    <message>
        <source>Search for a process or gene</source>
        <translation>Prozess oder Gen suchen</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>Gefragt</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Time line</source>
        <translation>Zeitachse</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Cuts</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Alternate times</source>
        <translation>Jede zweite Zeit</translation>
    </message>
    <message>
        <source>Other times</source>
        <translation>Übrige Zeiten</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Simulated, 20% noisy genes</source>
        <translation>Simuliert, 20&#xa0;% verrauschte Gene</translation>
    </message>
    <message>
        <source>Simulated, 30% noisy genes</source>
        <translation>Simuliert, 30&#xa0;% verrauschte Gene</translation>
    </message>
    <message>
        <source>%1: %L2 flat</source>
        <translation>%1: %L2 flach</translation>
    </message>
    <message>
        <source>Log likelihood, flat</source>
        <translation>Log-Likelihood, flach</translation>
    </message>
    <message>
        <source>Log likelihood, Gaussian process</source>
        <translation>Log-Likelihood, Gauß-Prozess</translation>
    </message>
    <message>
        <source>Estimated less recorded</source>
        <translation>Geschätzt minus erfasst</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>The reference’s own samples, each placed by a fit that had not seen it.</source>
        <translation>Die eigenen Proben der Referenz, jede eingeordnet durch eine Anpassung, die sie nicht kannte.</translation>
    </message>
    <message>
        <source>Samples simulated from the fitted curves.</source>
        <translation>Aus den angepassten Kurven simulierte Proben.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Samples within it (%)</source>
        <translation>Proben innerhalb davon (%)</translation>
    </message>
    <message>
        <source>How many samples are placed within a given distance of their true time. Simulated samples are drawn from the fitted curves, and so are easier than real ones.</source>
        <translation>Wie viele Proben höchstens einen gegebenen Abstand von ihrer wahren Zeit haben. Simulierte Proben stammen aus den angepassten Kurven und sind daher leichter als echte.</translation>
    </message>
    <message>
        <source>%1 with and without bounds on its length scale. The score is the mean log density of a time’s values, predicted from the other times.</source>
        <translation>%1 mit und ohne Schranken für die Längenskala. Der Score ist die mittlere Log-Dichte der Werte einer Zeit, vorhergesagt aus den anderen Zeiten.</translation>
    </message>
    <message>
        <source>%1, bounded: score %2</source>
        <translation>%1, beschränkt: Score %2</translation>
    </message>
    <message>
        <source>%1, unbounded: score %2</source>
        <translation>%1, unbeschränkt: Score %2</translation>
    </message>
    <message>
        <source>changes with time</source>
        <translation>ändert sich mit der Zeit</translation>
    </message>
    <message>
        <source>a flat line explains it better</source>
        <translation>eine flache Linie erklärt es besser</translation>
    </message>
    <message>
        <source>The published method’s two gene filters. The anchored method keeps these genes, and gives them little weight.</source>
        <translation>Die beiden Genfilter der publizierten Methode. Die verankerte Methode behält diese Gene und gibt ihnen wenig Gewicht.</translation>
    </message>
    <message>
        <source>In the reference</source>
        <translation>In der Referenz</translation>
    </message>
    <message>
        <source>In held-out samples</source>
        <translation>In ausgelassenen Proben</translation>
    </message>
    <message>
        <source>No sample of the reference could be held out and placed again, so its error is unknown; more times or replicates would tell.</source>
        <translation>Keine Probe der Referenz ließ sich auslassen und wieder einordnen, daher ist ihr Fehler unbekannt; mehr Zeiten oder Replikate würden ihn zeigen.</translation>
    </message>
    <message>
        <source>Expect an error of about %1 time units; it is worst near time %2, where it is %3.</source>
        <translation>Rechnen Sie mit einem Fehler von etwa %1 Zeiteinheiten; am größten ist er nahe der Zeit %2, wo er %3 beträgt.</translation>
    </message>
    <message>
        <source>Expect an error of about %1; it is worst near %2, where it is %3.</source>
        <translation>Rechnen Sie mit einem Fehler von etwa %1; am größten ist er nahe %2, wo er %3 beträgt.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Eingeordnet</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Covered (%)</source>
        <translation>Überdeckt (%)</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Unbounded</source>
        <translation>Unbeschränkt</translation>
    </message>
    <message>
        <source>Check the reference</source>
        <translation>Referenz prüfen</translation>
    </message>
    <message>
        <source>How good is my reference?</source>
        <translation>Wie gut ist meine Referenz?</translation>
    </message>
    <message>
        <source>Hold parts of the reference out and place them again, to see what error to expect and where.</source>
        <translation>Teile der Referenz auslassen und wieder einordnen, um zu sehen, welcher Fehler wo zu erwarten ist.</translation>
    </message>
    <message>
        <source>The reference was validated with Chronoscope %1. Alternate times, the remaining inner times and each replicate were held out in turn and placed by a fit to the rest; the expected error is their mean absolute error. Five samples at each of 41 times were also drawn from the fitted curves, with 0%, 20% and 30% of the genes drawn regardless of time.</source>
        <translation>Die Referenz wurde mit Chronoscope %1 validiert. Jede zweite Zeit, die übrigen inneren Zeiten und jedes Replikat wurden der Reihe nach ausgelassen und durch eine Anpassung an den Rest eingeordnet; der erwartete Fehler ist ihr mittlerer absoluter Fehler. Außerdem wurden zu 41 Zeiten je fünf Proben aus den angepassten Kurven gezogen, wobei 0&#xa0;%, 20&#xa0;% und 30&#xa0;% der Gene unabhängig von der Zeit gezogen wurden.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Worst genes</source>
        <translation>Schlechteste Gene</translation>
    </message>
    <message>
        <source>Gene filters</source>
        <translation>Genfilter</translation>
    </message>
    <message>
        <source>Held out, %1 resembled no time of the rest. They are no part of the error.</source>
        <translation>Nach dem Auslassen keiner Zeit des Rests ähnlich: %1. Sie gehen nicht in den Fehler ein.</translation>
    </message>
    <message>
        <source>1 gene</source>
        <translation>1 Gen</translation>
    </message>
    <message>
        <source>%L1 genes</source>
        <translation>%L1 Gene</translation>
    </message>
    <message>
        <source>1 sample</source>
        <translation>1 Probe</translation>
    </message>
    <message>
        <source>%L1 samples</source>
        <translation>%L1 Proben</translation>
    </message>
    <message>
        <source>lower case</source>
        <extracomment>A switch, never shown. Leave it so if a label loses its capital inside a sentence, and otherwise change it.</extracomment>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Simulated example</source>
        <translation>Simuliertes Beispiel</translation>
    </message>
    <message>
        <source>New data set</source>
        <translation>Neuer Datensatz</translation>
    </message>
    <message>
        <source>Run “%1” to see this.</source>
        <translation>Berechnen Sie „%1“, um dies zu sehen.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 rows. The workbook has them all.</source>
        <translation>Die ersten %L1 von %L2 Zeilen. Die Arbeitsmappe enthält alle.</translation>
    </message>
    <message>
        <source>n = %1.</source>
        <translation>n = %1.</translation>
    </message>
    <message>
        <source>Settings were as follows. %1.</source>
        <translation>Die Einstellungen waren wie folgt. %1.</translation>
    </message>
    <message>
        <source>This result is out of date: its data or settings have changed since.</source>
        <translation>Dieses Ergebnis ist veraltet: Seine Daten oder Einstellungen haben sich seither geändert.</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>one of each operon</source>
        <translation>eines je Operon</translation>
    </message>
    <message>
        <source>enough expression</source>
        <translation>ausreichende Expression</translation>
    </message>
    <message>
        <source>matching</source>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>fitting</source>
        <translation>Anpassung</translation>
    </message>
    <message>
        <source>not flat in the reference</source>
        <translation>nicht flach in der Referenz</translation>
    </message>
    <message>
        <source>not flat in the samples</source>
        <translation>nicht flach in den Proben</translation>
    </message>
    <message>
        <source>enough reads</source>
        <translation>genügend Reads</translation>
    </message>
    <message>
        <source>enough values</source>
        <translation>genügend Werte</translation>
    </message>
    <message>
        <source>background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>annotated</source>
        <translation>annotiert</translation>
    </message>
    <message>
        <source>simulation</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Genes left after each step: %1.</source>
        <translation>Nach jedem Schritt verbliebene Gene: %1.</translation>
    </message>
    <message>
        <source>Made with Chronoscope %1.</source>
        <translation>Erstellt mit Chronoscope %1.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
    <message>
        <source>Press Run to draw this figure.</source>
        <translation>Klicken Sie auf „Berechnen“, um diese Abbildung zu zeichnen.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Lines are the mean of the genes’ curves, and bands one standard deviation.</source>
        <translation>Linien sind das Mittel der Genkurven, Bänder eine Standardabweichung.</translation>
    </message>
    <message>
        <source>Lines are the mean of the genes’ curves.</source>
        <translation>Linien sind das Mittel der Genkurven.</translation>
    </message>
    <message>
        <source>Genes, by group</source>
        <translation>Gene, nach Gruppe</translation>
    </message>
    <message>
        <source>Genes, by cluster</source>
        <translation>Gene, nach Cluster</translation>
    </message>
    <message>
        <source>Click a plot for its genes.</source>
        <translation>Klicken Sie auf ein Diagramm, um seine Gene zu sehen.</translation>
    </message>
    <message>
        <source>These clusters differ most; choose others in the table.</source>
        <translation>Diese Cluster unterscheiden sich am stärksten; wählen Sie andere in der Tabelle.</translation>
    </message>
    <message>
        <source>These clusters are the largest; choose others in the table.</source>
        <translation>Diese Cluster sind die größten; wählen Sie andere in der Tabelle.</translation>
    </message>
    <message>
        <source>This cluster has too few genes to be tested for terms.</source>
        <translation>Dieser Cluster hat zu wenige Gene für einen Test auf Begriffe.</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Unterschied</translation>
    </message>
    <message>
        <source>The fitted curves of the clustered genes (%L1), each about its own mean.</source>
        <translation>Die angepassten Kurven der geclusterten Gene (%L1), jede um ihren eigenen Mittelwert.</translation>
    </message>
    <message>
        <source>No gene differs; these are the fitted curves of the %L1 most distant.</source>
        <translation>Kein Gen weicht ab; dies sind die angepassten Kurven der %L1 mit dem größten Abstand.</translation>
    </message>
    <message>
        <source>The fitted curves of the genes that differ (%L1), each about its own mean.</source>
        <translation>Die angepassten Kurven der abweichenden Gene (%L1), jede um ihren eigenen Mittelwert.</translation>
    </message>
    <message>
        <source>not used</source>
        <translation>nicht verwendet</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Relative noise (log₂)</source>
        <translation>Relatives Rauschen (log₂)</translation>
    </message>
    <message>
        <source>Chain %1</source>
        <translation>Kette %1</translation>
    </message>
    <message>
        <source>Two independent runs, which should level off together.</source>
        <translation>Zwei unabhängige Läufe, die sich auf derselben Höhe einpendeln sollten.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Ketten</translation>
    </message>
    <message>
        <source>Compare conditions</source>
        <translation>Bedingungen vergleichen</translation>
    </message>
    <message>
        <source>What differs between my conditions?</source>
        <translation>Was unterscheidet meine Bedingungen?</translation>
    </message>
    <message>
        <source>Find the genes whose course differs from the control’s, and the conditions that act alike.</source>
        <translation>Die Gene finden, deren Verlauf von dem der Kontrolle abweicht, und die Bedingungen, die ähnlich wirken.</translation>
    </message>
    <message>
        <source>Cluster genes</source>
        <translation>Gene clustern</translation>
    </message>
    <message>
        <source>Which genes follow the same course?</source>
        <translation>Welche Gene folgen demselben Verlauf?</translation>
    </message>
    <message>
        <source>Sort genes by the shape of their course, into as many clusters as the data bear out.</source>
        <translation>Gene nach der Form ihres Verlaufs in so viele Cluster sortieren, wie die Daten stützen.</translation>
    </message>
    <message>
        <source>apart</source>
        <translation>getrennt</translation>
    </message>
    <message>
        <source>Difference (log₂)</source>
        <translation>Unterschied (log₂)</translation>
    </message>
    <message>
        <source>No difference is shown (q = %1).</source>
        <translation>Kein Unterschied ist nachgewiesen (q = %1).</translation>
    </message>
    <message>
        <source>The courses differ (q = %1), though no single time stands out.</source>
        <translation>Die Verläufe unterscheiden sich (q = %1), auch wenn keine einzelne Zeit heraussticht.</translation>
    </message>
    <message>
        <source>The courses differ (q = %1) from the start.</source>
        <translation>Die Verläufe unterscheiden sich (q = %1) von Anfang an.</translation>
    </message>
    <message>
        <source>The courses differ (q = %1), and have parted by %2.</source>
        <translation>Die Verläufe unterscheiden sich (q = %1) und haben sich spätestens bei %2 getrennt.</translation>
    </message>
    <message>
        <source>This gene was left out: it is constant, or has too few reads or values.</source>
        <translation>Dieses Gen wurde ausgelassen: Es ist konstant oder hat zu wenige Reads oder Werte.</translation>
    </message>
    <message>
        <source>Bands are 95% intervals within subjects; the difference counts from the first time.</source>
        <translation>Bänder sind 95-%-Intervalle innerhalb der Individuen; der Unterschied zählt ab der ersten Zeit.</translation>
    </message>
    <message>
        <source>Bands are 95% intervals.</source>
        <translation>Bänder sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>cluster %1 (%2)</source>
        <translation>Cluster %1 (%2)</translation>
    </message>
    <message>
        <source>Membership: %1. Its own curve is solid, and its cluster’s dashed.</source>
        <translation>Zugehörigkeit: %1. Die eigene Kurve ist durchgezogen, die des Clusters gestrichelt.</translation>
    </message>
    <message>
        <source>Curves are for the average batch and subject.</source>
        <translation>Die Kurven gelten für den mittleren Batch und das mittlere Individuum.</translation>
    </message>
    <message>
        <source>−log₁₀ q</source>
        <translation>−log₁₀ q</translation>
    </message>
    <message>
        <source>q ≤ %1 (%L2)</source>
        <translation>q ≤ %1 (%L2)</translation>
    </message>
    <message>
        <source>The distance is how far apart the curves of the gene’s clusters lie. A grey gene far to the right is in a cluster that changes, but its own change is not sure.</source>
        <translation>Der Abstand gibt an, wie weit die Kurven der Cluster des Gens auseinanderliegen. Ein graues Gen weit rechts liegt in einem Cluster, der sich ändert, seine eigene Änderung ist aber nicht sicher.</translation>
    </message>
    <message>
        <source>Shared genes</source>
        <translation>Gemeinsame Gene</translation>
    </message>
    <message>
        <source>The share of the genes that differ in either condition that differ in both.</source>
        <translation>Der Anteil der unter einer der Bedingungen abweichenden Gene, die unter beiden abweichen.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>The correlation of the changes of the genes that differ in either condition; negative if they are opposite.</source>
        <translation>Die Korrelation der Änderungen der Gene, die unter einer der Bedingungen abweichen; negativ, wenn sie entgegengesetzt sind.</translation>
    </message>
    <message>
        <source>Most changed genes</source>
        <translation>Stärkste Änderungen</translation>
    </message>
    <message>
        <source>The correlation of distances over the 5% most changed genes. It can be high for two conditions with no effect.</source>
        <translation>Die Korrelation der Abstände über die 5&#xa0;% am stärksten veränderten Gene. Sie kann auch für zwei Bedingungen ohne Effekt hoch sein.</translation>
    </message>
    <message>
        <source>Distances, as published</source>
        <translation>Abstände, wie publiziert</translation>
    </message>
    <message>
        <source>The correlation of all genes’ distances. It can be high for opposite effects, and for two conditions with no effect.</source>
        <translation>Die Korrelation der Abstände aller Gene. Sie kann auch für entgegengesetzte Effekte und für zwei Bedingungen ohne Effekt hoch sein.</translation>
    </message>
    <message>
        <source>The %L1 strongest links of %2 or more; dashed if the effects are opposite.</source>
        <translation>Die %L1 stärksten Verbindungen ab %2; gestrichelt, wenn die Effekte entgegengesetzt sind.</translation>
    </message>
    <message>
        <source>Links of %1 or more; dashed if the effects are opposite.</source>
        <translation>Verbindungen ab %1; gestrichelt, wenn die Effekte entgegengesetzt sind.</translation>
    </message>
    <message>
        <source>Click a cell for the shared genes.</source>
        <translation>Klicken Sie auf eine Zelle, um die gemeinsamen Gene zu sehen.</translation>
    </message>
    <message>
        <source>Other condition</source>
        <translation>Andere Bedingung</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Similarity</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Individuum</translation>
    </message>
    <message>
        <source>The column that names the person, animal or culture, if each was sampled more than once. Automatic looks for a column such as “subject” or “donor”.</source>
        <translation>Die Spalte, die die Person, das Tier oder die Kultur benennt, falls jeweils mehrmals beprobt wurde. Automatisch sucht eine Spalte wie „subject“ oder „donor“.</translation>
    </message>
    <message>
        <source>A column whose effect is taken away, such as the day of extraction. Automatic takes the column “batch”, if there is one.</source>
        <translation>Eine Spalte, deren Effekt herausgerechnet wird, etwa der Tag der Extraktion. Automatisch nimmt die Spalte „batch“, falls es sie gibt.</translation>
    </message>
    <message>
        <source>Sweeps</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>How often each chain seats every gene anew. Raise it if the traces still drift after their first third.</source>
        <translation>Wie oft jede Kette jedes Gen neu zuordnet. Erhöhen Sie den Wert, wenn die Spuren nach ihrem ersten Drittel noch driften.</translation>
    </message>
    <message>
        <source>A gene counts as different if its q is at most this.</source>
        <translation>Ein Gen gilt als verschieden, wenn sein q höchstens so groß ist.</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The cluster-guided test finds the most genes at the stated rate. The permutations call unchanged genes too: choose them only to repeat an earlier study.</source>
        <translation>Der clustergestützte Test findet bei der angegebenen Rate die meisten Gene. Die Permutationen melden auch unveränderte Gene: Wählen Sie sie nur, um eine frühere Studie zu wiederholen.</translation>
    </message>
    <message>
        <source>Cluster-guided</source>
        <translation>Clustergestützt</translation>
    </message>
    <message>
        <source>Moderated F, as in limma</source>
        <translation>Moderiertes F (limma)</translation>
    </message>
    <message>
        <source>Spline F, as in EDGE</source>
        <translation>Spline-F (EDGE)</translation>
    </message>
    <message>
        <source>Permutations, as published</source>
        <translation>Permutationen (publ.)</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutationen</translation>
    </message>
    <message>
        <source>For the published test. Each clusters all the genes again.</source>
        <translation>Für den publizierten Test. Jede clustert alle Gene neu.</translation>
    </message>
    <message>
        <source>Least overlap of a link</source>
        <translation>Überlappung für Verbindung</translation>
    </message>
    <message>
        <source>Two conditions are linked if this share of the genes that differ in either differ in both. The network’s slider starts here.</source>
        <translation>Zwei Bedingungen sind verbunden, wenn dieser Anteil der unter einer von ihnen abweichenden Gene unter beiden abweicht. Hier beginnt der Schieberegler des Netzwerks.</translation>
    </message>
    <message>
        <source>Higher genes</source>
        <translation>Höhere Gene</translation>
    </message>
    <message>
        <source>Lower genes</source>
        <translation>Niedrigere Gene</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>Cluster %1</translation>
    </message>
    <message>
        <source>%1 of %2 takes another course in %3 than in %4 (q ≤ %5).</source>
        <translation>%1 Gen verläuft in %3 anders als in %4 (getestet: %2; q ≤ %5).</translation>
    </message>
    <message>
        <source>%1 of %2 take another course in %3 than in %4 (q ≤ %5).</source>
        <translation>%1 Gene verlaufen in %3 anders als in %4 (getestet: %2; q ≤ %5).</translation>
    </message>
    <message>
        <source>Of %1 conditions compared with %2, %3 changes the course of the most genes: %4 (q ≤ %5).</source>
        <translation>Von %1 mit %2 verglichenen Bedingungen ändert %3 den Verlauf der meisten Gene: %4 (q ≤ %5).</translation>
    </message>
    <message>
        <source>Genes that take another course than in %1 (q ≤ %2): %3.</source>
        <translation>Gene, die anders verlaufen als in %1 (q ≤ %2): %3.</translation>
    </message>
    <message>
        <source>No two conditions are linked by their genes.</source>
        <translation>Keine zwei Bedingungen sind durch ihre Gene verbunden.</translation>
    </message>
    <message>
        <source>%1 and %2 are most alike, with %3 in common.</source>
        <translation>Am ähnlichsten sind %1 und %2; sie haben %3 gemeinsam.</translation>
    </message>
    <message>
        <source>%1 was taken as the control. If it is not, choose the control in the settings.</source>
        <translation>Als Kontrolle diente %1. Falls das nicht stimmt, wählen Sie die Kontrolle in den Einstellungen.</translation>
    </message>
    <message>
        <source>These q-values reproduce the published permutations. They call unchanged genes that sit in a changing cluster, so do not rely on them for new findings.</source>
        <translation>Diese q-Werte geben die publizierten Permutationen wieder. Sie melden unveränderte Gene, die in einem sich ändernden Cluster liegen; stützen Sie daher keine neuen Befunde darauf.</translation>
    </message>
    <message>
        <source>%1 and %2 are compared over the period that both cover, which leaves out %3.</source>
        <translation>%1 und %2 werden über den Zeitraum verglichen, den beide abdecken, was %3 auslässt.</translation>
    </message>
    <message>
        <source>The conditions were sampled at different times, so the test takes the courses to be smooth. A burst that only one condition’s times catch will pass for a difference.</source>
        <translation>Die Bedingungen wurden zu verschiedenen Zeiten beprobt, daher nimmt der Test glatte Verläufe an. Ein Ausschlag, den nur die Zeiten einer Bedingung erfassen, erscheint als Unterschied.</translation>
    </message>
    <message>
        <source>Samples of one replicate are alike at all times. If each replicate is one culture or individual, choose “replicate” as the subject, or too many genes will be called.</source>
        <translation>Die Proben eines Replikats ähneln sich zu allen Zeiten. Falls jedes Replikat eine Kultur oder ein Individuum ist, wählen Sie „replicate“ als Individuum, sonst werden zu viele Gene gemeldet.</translation>
    </message>
    <message>
        <source>Each gene’s difference was tested by a moderated F test (Smyth 2004).</source>
        <translation>Der Unterschied jedes Gens wurde mit einem moderierten F-Test geprüft (Smyth 2004).</translation>
    </message>
    <message>
        <source>Each gene’s difference was tested by the F test of its splines, after Storey et al. (2005).</source>
        <translation>Der Unterschied jedes Gens wurde mit dem F-Test seiner Splines geprüft, nach Storey et al. (2005).</translation>
    </message>
    <message>
        <source>False discovery rates were estimated from %1 exchanges of the conditions’ samples at matched times, as published.</source>
        <translation>Die Falscherkennungsraten wurden wie publiziert aus %1 Vertauschungen der Proben der Bedingungen zu gleichen Zeiten geschätzt.</translation>
    </message>
    <message>
        <source>Each gene’s own difference was tested by a weighted Bonferroni combination of a moderated F test (Smyth 2004) with t tests along the differences of the clusters of its shape.</source>
        <translation>Der eigene Unterschied jedes Gens wurde mit einer gewichteten Bonferroni-Kombination aus einem moderierten F-Test (Smyth 2004) und t-Tests entlang der Unterschiede der Cluster seiner Form geprüft.</translation>
    </message>
    <message>
        <source>The agreement of two runs is %1, where 1 is perfect.</source>
        <translation>Die Übereinstimmung zweier Läufe beträgt %1, wobei 1 perfekt ist.</translation>
    </message>
    <message>
        <source>The agreement of two runs is %1 on the %2 clusters and %3 on the %4 groups, where 1 is perfect.</source>
        <translation>Die Übereinstimmung zweier Läufe beträgt %1 bei den %2 Clustern und %3 bei den %4 Gruppen, wobei 1 perfekt ist.</translation>
    </message>
    <message>
        <source>The %1 genes form one cluster: no sets of them follow different courses.</source>
        <translation>Die %1 Gene bilden einen Cluster: Keine Teilmengen folgen verschiedenen Verläufen.</translation>
    </message>
    <message>
        <source>The %1 genes fall into %2 clusters.</source>
        <translation>Die %1 Gene gliedern sich in %2 Cluster.</translation>
    </message>
    <message>
        <source>Each replicate’s label belongs to one condition, so it was taken as a subject sampled repeatedly. If it is not, choose “none” as the subject.</source>
        <translation>Jede Replikatbezeichnung gehört zu einer einzigen Bedingung und galt daher als wiederholt beprobtes Individuum. Falls das nicht stimmt, wählen Sie „none“ als Individuum.</translation>
    </message>
    <message>
        <source>Left out as constant, or for lack of over half their values: %1.</source>
        <translation>Als konstant oder mangels über der Hälfte ihrer Werte ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Each condition was compared with %1 in Chronoscope %2, after NACEP (Huang et al. 2010).</source>
        <translation>Jede Bedingung wurde in Chronoscope %2 mit %1 verglichen, nach NACEP (Huang et al. 2010).</translation>
    </message>
    <message>
        <source>Genes were clustered in Chronoscope %1, after NACEP (Huang et al. 2010).</source>
        <translation>Die Gene wurden in Chronoscope %1 geclustert, nach NACEP (Huang et al. 2010).</translation>
    </message>
    <message>
        <source>Each gene was fitted with a level, a shared curve of up to %1 B-splines, and a difference between conditions of up to %2.</source>
        <translation>An jedes Gen wurden ein Niveau, eine gemeinsame Kurve aus bis zu %1 B-Splines und ein Unterschied zwischen den Bedingungen aus bis zu %2 angepasst.</translation>
    </message>
    <message>
        <source>Each gene was fitted with a level and a curve of %1 B-splines.</source>
        <translation>An jedes Gen wurden ein Niveau und eine Kurve aus %1 B-Splines angepasst.</translation>
    </message>
    <message>
        <source>The curves were clustered by a Dirichlet-process mixture, sampled by two collapsed Gibbs chains of %1 sweeps (seed %2). After %3 sweeps each kept %4 states, which were summarised by the least-squares partition of Dahl (2006).</source>
        <translation>Die Kurven wurden mit einer Dirichlet-Prozess-Mischung geclustert, simuliert durch zwei kollabierte Gibbs-Ketten mit %1 Durchläufen (Startwert %2). Nach %3 Durchläufen behielt jede %4 Zustände, die durch die Kleinste-Quadrate-Partition von Dahl (2006) zusammengefasst wurden.</translation>
    </message>
    <message>
        <source>A gene’s distance is the root-mean-square difference between the conditions’ curves of its cluster, averaged over the states.</source>
        <translation>Der Abstand eines Gens ist der quadratisch gemittelte Unterschied zwischen den Kurven seines Clusters unter den Bedingungen, gemittelt über die Zustände.</translation>
    </message>
    <message>
        <source>A fifth of the error rate went to a moderated t test of the subjects’ levels.</source>
        <translation>Ein Fünftel der Fehlerrate entfiel auf einen moderierten t-Test der Niveaus der Individuen.</translation>
    </message>
    <message>
        <source>Two conditions were linked if at least %1 genes differed in both, with a Jaccard index of %2 or more.</source>
        <translation>Zwei Bedingungen wurden verbunden, wenn mindestens %1 Gene unter beiden abwichen, bei einem Jaccard-Index von mindestens %2.</translation>
    </message>
    <message>
        <source>This divides the samples into %L1 groups, and at most %L2 can be fitted. Choose another column, or “none”.</source>
        <translation>Dies teilt die Proben in %L1 Gruppen, anpassen lassen sich höchstens %L2. Wählen Sie eine andere Spalte oder „none“.</translation>
    </message>
    <message>
        <source>A time course needs samples at two times or more.</source>
        <translation>Eine Zeitreihe braucht Proben zu mindestens zwei Zeiten.</translation>
    </message>
    <message>
        <source>%1 has samples at one time only, so it has no course to compare. For single times, use “Find differential genes”.</source>
        <translation>%1 hat nur zu einer Zeit Proben und daher keinen Verlauf zum Vergleichen. Verwenden Sie für einzelne Zeiten „Differenzielle Gene finden“.</translation>
    </message>
    <message>
        <source>%1 and %2 were sampled over periods that do not overlap. Check their times and units.</source>
        <translation>%1 und %2 wurden über Zeiträume beprobt, die sich nicht überlappen. Prüfen Sie ihre Zeiten und Einheiten.</translation>
    </message>
    <message>
        <source>%1 and %2 have no time in common, so there is nothing to permute. Choose another test.</source>
        <translation>%1 und %2 haben keine Zeit gemeinsam, daher gibt es nichts zu permutieren. Wählen Sie einen anderen Test.</translation>
    </message>
    <message>
        <source>A condition shares no %1 with the others, so the two are confounded: a difference between conditions cannot be told from one between batches. To go on regardless, choose “none” as the batch.</source>
        <translation>Eine Bedingung teilt keinen Wert von „%1“ mit den anderen, beides ist also konfundiert: Ein Unterschied zwischen Bedingungen ist nicht von einem zwischen Batches zu trennen. Um trotzdem fortzufahren, wählen Sie „none“ als Batch.</translation>
    </message>
    <message>
        <source>No %1 has samples of both %2 and %3, so the two are confounded: a difference between these conditions cannot be told from one between batches. Measure both in one batch. To go on regardless, choose “none” as the batch.</source>
        <translation>Kein Wert von „%1“ hat Proben sowohl von %2 als auch von %3, beides ist also konfundiert: Ein Unterschied zwischen diesen Bedingungen ist nicht von einem zwischen Batches zu trennen. Messen Sie beide in einem Batch. Um trotzdem fortzufahren, wählen Sie „none“ als Batch.</translation>
    </message>
    <message>
        <source>The batches or subjects account for every change over time, so nothing is left to examine. Choose “none” for one of them.</source>
        <translation>Die Batches oder Individuen erklären jede zeitliche Änderung, es bleibt also nichts zu untersuchen. Wählen Sie für eines davon „none“.</translation>
    </message>
    <message>
        <source>%1 and %2 have too few samples to tell a difference from noise. Add times or replicates.</source>
        <translation>%1 und %2 haben zu wenige Proben, um einen Unterschied von Rauschen zu trennen. Ergänzen Sie Zeiten oder Replikate.</translation>
    </message>
    <message>
        <source>Clustering needs at least %L1 genes that vary and have half of their values. Use the whole table, not a few chosen genes.</source>
        <translation>Das Clustern braucht mindestens %L1 Gene, die variieren und die Hälfte ihrer Werte haben. Verwenden Sie die ganze Tabelle, nicht wenige ausgesuchte Gene.</translation>
    </message>
    <message>
        <source>A comparison needs two conditions or more, each measured over time, and they were not found in %1. Name the columns like wt_2h_rep1 and mutant_2h_rep1, or add a sheet with the columns “sample”, “time” and “condition”.</source>
        <translation>Ein Vergleich braucht mindestens zwei Bedingungen, jede über die Zeit gemessen, und in %1 wurden keine gefunden. Benennen Sie die Spalten wie wt_2h_rep1 und mutant_2h_rep1, oder fügen Sie ein Blatt mit den Spalten „sample“, „time“ und „condition“ hinzu.</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Zugehörigkeit</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>too few reads</source>
        <translation>zu wenige Reads</translation>
    </message>
    <message>
        <source>too few values</source>
        <translation>zu wenige Werte</translation>
    </message>
    <message>
        <source>constant</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Mean Δ</source>
        <translation>Mittleres Δ</translation>
    </message>
    <message>
        <source>Own distance</source>
        <translation>Eigener Abstand</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>Abweichend</translation>
    </message>
    <message>
        <source>Top term</source>
        <translation>Stärkster Begriff</translation>
    </message>
    <message>
        <source>A gene also needed a mean of 10 reads over the control and some other condition.</source>
        <translation>Ein Gen brauchte außerdem im Mittel 10 Reads über die Kontrolle und eine andere Bedingung.</translation>
    </message>
    <message>
        <source>A sample of %1 has the time %2, which is too extreme to compute with. Correct it, or use another unit.</source>
        <translation>Eine Probe von %1 hat die Zeit %2, die zum Rechnen zu extrem ist. Korrigieren Sie sie oder verwenden Sie eine andere Einheit.</translation>
    </message>
    <message>
        <source>The columns of %1, such as %2, give no times. Name them like “30min”, or add a sample sheet with the columns “sample” and “time”. If nobody knows the times, place the samples in time first, and choose “Use as a course”.</source>
        <translation>Die Spalten von %1, etwa %2, geben keine Zeiten an. Benennen Sie sie wie „30min“ oder fügen Sie ein Probenblatt mit den Spalten „sample“ und „time“ hinzu. Falls niemand die Zeiten kennt, ordnen Sie die Proben zuerst zeitlich ein und wählen Sie „Als Zeitreihe“.</translation>
    </message>
    <message>
        <source>Relative (%1)</source>
        <translation>Relativ (%1)</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>Relativ</translation>
    </message>
    <message>
        <source>Each point is one of %1; along a course, lines join the means. Select up to nine genes.</source>
        <translation>Jeder Punkt ist eine von %1; in einem Verlauf verbinden Linien die Mittelwerte. Wählen Sie bis zu neun Gene aus.</translation>
    </message>
    <message>
        <source>Processes that are directly followed by the same others in several experiments, largest first. Shown: %1 of %L2.</source>
        <translation>Prozesse, auf die in mehreren Experimenten direkt dieselben anderen folgen, die größten zuerst. Gezeigt: %1 von %L2.</translation>
    </message>
    <message>
        <source>No operon of %1 has two genes in the reference.</source>
        <translation>Kein Operon aus %1 hat zwei Gene in der Referenz.</translation>
    </message>
    <message>
        <source>If it names genes by symbol, add a table of gene names.</source>
        <translation>Falls die Datei Gene mit Symbolen benennt, fügen Sie eine Tabelle mit Gennamen hinzu.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::DataPanel</name>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>Skala ändern</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::Document</name>
    <message>
        <source>Add Data Set</source>
        <translation>Datensatz hinzufügen</translation>
    </message>
    <message>
        <source>Rename Data Set</source>
        <translation>Datensatz umbenennen</translation>
    </message>
    <message>
        <source>Remove Data Set</source>
        <translation>Datensatz entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Set by you</source>
        <translation>Von Ihnen festgelegt</translation>
    </message>
    <message>
        <source>Edit Phases</source>
        <translation>Phasen bearbeiten</translation>
    </message>
    <message>
        <source>Change Setting</source>
        <translation>Einstellung ändern</translation>
    </message>
    <message>
        <source>Open Example</source>
        <translation>Beispiel öffnen</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::Exporter</name>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Nothing was saved: end the figure’s name in .pdf, .svg, .png or .tiff.</source>
        <translation>Nichts wurde gespeichert: Der Name der Abbildung muss auf .pdf, .svg, .png oder .tiff enden.</translation>
    </message>
    <message>
        <source>Drawing the figure</source>
        <translation>Die Abbildung wird gezeichnet</translation>
    </message>
    <message>
        <source>Nothing is selected. Select rows of the result’s table first, or all of them with Ctrl+A.</source>
        <translation>Nichts ist ausgewählt. Wählen Sie zuerst Zeilen der Ergebnistabelle aus, oder alle mit Strg+A.</translation>
    </message>
    <message>
        <source>Export Pages</source>
        <translation>Seiten exportieren</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF-Dokument</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel-Arbeitsmappe</translation>
    </message>
    <message>
        <source>Export All Results</source>
        <translation>Alle Ergebnisse exportieren</translation>
    </message>
    <message>
        <source>Saving the results</source>
        <translation>Die Ergebnisse werden gespeichert</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Export All Tables</source>
        <translation>Alle Tabellen exportieren</translation>
    </message>
    <message>
        <source>Save Reference</source>
        <translation>Referenz speichern</translation>
    </message>
    <message>
        <source>Chronoscope reference</source>
        <translation>Chronoscope-Referenz</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::GeneListMenu</name>
    <message>
        <source>Gene &amp;Lists</source>
        <translation>Gen&amp;listen</translation>
    </message>
    <message>
        <source>Edit Gene Lists</source>
        <translation>Genlisten bearbeiten</translation>
    </message>
    <message>
        <source>Choose Gene List</source>
        <translation>Genliste wählen</translation>
    </message>
    <message>
        <source>My genes</source>
        <translation>Meine Gene</translation>
    </message>
    <message>
        <source>&amp;New List…</source>
        <translation>&amp;Neue Liste…</translation>
    </message>
    <message>
        <source>&amp;Select Its Genes</source>
        <translation>Ihre Gene &amp;auswählen</translation>
    </message>
    <message>
        <source>&amp;Use in Analyses</source>
        <translation>In Analysen &amp;verwenden</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Paste or Type…</source>
        <translation>&amp;Einfügen oder eintippen…</translation>
    </message>
    <message>
        <source>All Its Lists</source>
        <translation>Alle Listen daraus</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::Importer</name>
    <message>
        <source>Correct the Reading</source>
        <translation>Einlesen korrigieren</translation>
    </message>
    <message>
        <source>Reading the table</source>
        <translation>Die Tabelle wird gelesen</translation>
    </message>
    <message>
        <source>Pasted %1</source>
        <translation>Eingefügt %1</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <extracomment>Keep the English word beside yours, so that anyone can find the way back.</extracomment>
        <translation>S&amp;prache (Language)</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>&amp;Neues Projekt</translation>
    </message>
    <message>
        <source>&amp;Open Project or Files…</source>
        <translation>Projekt oder Dateien ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt verwendet</translation>
    </message>
    <message>
        <source>&amp;Save Project</source>
        <translation>Projekt &amp;speichern</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>Projekt speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save Fitted Re&amp;ference…</source>
        <translation>Angepasste &amp;Referenz speichern…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Berechnen</translation>
    </message>
    <message>
        <source>Find &amp;Processes in These Genes</source>
        <translation>&amp;Prozesse in diesen Genen finden</translation>
    </message>
    <message>
        <source>Show &amp;Command…</source>
        <translation>Befehl an&amp;zeigen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Start Page</source>
        <translation>&amp;Startseite</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>&amp;Figure…</source>
        <translation>&amp;Abbildung…</translation>
    </message>
    <message>
        <source>&amp;Table…</source>
        <translation>&amp;Tabelle…</translation>
    </message>
    <message>
        <source>&amp;All of This Result…</source>
        <translation>Alles aus diesem &amp;Ergebnis…</translation>
    </message>
    <message>
        <source>&amp;Report…</source>
        <translation>&amp;Bericht…</translation>
    </message>
    <message>
        <source>All Tables as a &amp;Workbook…</source>
        <translation>Alle Tabellen als A&amp;rbeitsmappe…</translation>
    </message>
    <message>
        <source>Copy &amp;Methods Paragraph</source>
        <translation>&amp;Methodenabsatz kopieren</translation>
    </message>
    <message>
        <source>The methods paragraph is on the clipboard.</source>
        <translation>Der Methodenabsatz liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Paste a Table or List</source>
        <translation>Tabelle oder Liste &amp;einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy the cells in your spreadsheet first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst die Zellen in Ihrer Tabellenkalkulation.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Help on This View</source>
        <translation>&amp;Hilfe zu dieser Ansicht</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Einführung (englisch)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Hand&amp;buch (englisch)</translation>
    </message>
    <message>
        <source>&amp;About Chronoscope</source>
        <translation>Über &amp;Chronoscope</translation>
    </message>
    <message>
        <source>About Chronoscope</source>
        <translation>Über Chronoscope</translation>
    </message>
    <message>
        <source>Chronoscope %1

Time-course gene expression for bench biologists. Free software under the GNU General Public License, version 3.</source>
        <translation>Chronoscope %1

Genexpression im Zeitverlauf für die Arbeit im Labor. Freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>&amp;Lizenzen</translation>
    </message>
    <message>
        <source>Keep Selected &amp;Genes as a List…</source>
        <translation>Ausgewählte &amp;Gene als Liste behalten…</translation>
    </message>
    <message>
        <source>E&amp;xclude Selected Samples…</source>
        <translation>Ausgewählte Proben aus&amp;schließen…</translation>
    </message>
    <message>
        <source>Exclude Samples</source>
        <translation>Proben ausschließen</translation>
    </message>
    <message>
        <source>Why? The reason is kept in the sheet and in reports.</source>
        <translation>Warum? Der Grund steht später im Blatt und in Berichten.</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Kein Grund angegeben</translation>
    </message>
    <message>
        <source>&amp;Bring Selected Samples Back</source>
        <translation>Ausgewählte Proben &amp;zurückholen</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Bring Samples Back</source>
        <translation>Proben zurückholen</translation>
    </message>
    <message>
        <source>Select some genes in a table or a figure first.</source>
        <translation>Wählen Sie zuerst einige Gene in einer Tabelle oder Abbildung aus.</translation>
    </message>
    <message>
        <source>Choose Gene List</source>
        <translation>Genliste wählen</translation>
    </message>
    <message>
        <source>The Same on the Command Line</source>
        <translation>Dasselbe auf der Kommandozeile</translation>
    </message>
    <message>
        <source>“Export ▸ All of This Result” writes the files under input/.</source>
        <translation>„Exportieren ▸ Alles aus diesem Ergebnis“ schreibt die Dateien unter input/.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Find a gene or sample</source>
        <translation>Gen oder Probe suchen</translation>
    </message>
    <message>
        <source>No gene or sample is named %1.</source>
        <translation>Kein Gen und keine Probe heißt %1.</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The figure is on the clipboard.</source>
        <translation>Die Abbildung liegt in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Edit Sheet</source>
        <translation>Blatt bearbeiten</translation>
    </message>
    <message>
        <source>Use These &amp;Times as a Course</source>
        <translation>Diese Zeiten als Zeit&amp;reihe verwenden</translation>
    </message>
    <message>
        <source>Use as a course</source>
        <translation>Als Zeitreihe</translation>
    </message>
    <message>
        <source>A new data set with the estimated times, for the questions that need a time course.</source>
        <translation>Ein neuer Datensatz mit den geschätzten Zeiten, für die Fragen, die eine Zeitreihe brauchen.</translation>
    </message>
    <message>
        <source>%1 at estimated times</source>
        <translation>%1 zu geschätzten Zeiten</translation>
    </message>
    <message>
        <source>Estimated times</source>
        <translation>Geschätzte Zeiten</translation>
    </message>
    <message>
        <source>The samples now have their estimated times. Choose any question for them.</source>
        <translation>Die Proben haben jetzt ihre geschätzten Zeiten. Wählen Sie eine beliebige Frage für sie.</translation>
    </message>
    <message>
        <source>Use Table</source>
        <translation>Tabelle verwenden</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::Navigator</name>
    <message>
        <source>Analyses</source>
        <translation>Analysen</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Abbildungen</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>Datensatz</translation>
    </message>
    <message>
        <source>Add, rename or remove a data set</source>
        <translation>Einen Datensatz hinzufügen, umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>&amp;Add Data Set</source>
        <translation>Datensatz &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;name Data Set…</source>
        <translation>Datensatz &amp;umbenennen…</translation>
    </message>
    <message>
        <source>Rename Data Set</source>
        <translation>Datensatz umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>&amp;Remove Data Set</source>
        <translation>Datensatz &amp;entfernen</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::ProjectKeeper</name>
    <message>
        <source>No recovery copy could be kept, so save your project soon. %1</source>
        <translation>Es ließ sich keine Sicherungskopie anlegen. Speichern Sie Ihr Projekt daher bald. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation>Wiederherstellung läuft</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>Projekt speichern</translation>
    </message>
    <message>
        <source>Chronoscope project</source>
        <translation>Chronoscope-Projekt</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::ResultPanel</name>
    <message>
        <source>An earlier version of Chronoscope computed this. Press Run to compute it again, and draw its figures.</source>
        <translation>Dies hat eine frühere Version von Chronoscope berechnet. Klicken Sie auf „Berechnen“, um es neu zu berechnen und die Abbildungen zu zeichnen.</translation>
    </message>
    <message>
        <source>Out of date: the data or the settings have changed. Press Run to bring this result up to date.</source>
        <translation>Veraltet: Die Daten oder die Einstellungen haben sich geändert. Klicken Sie auf „Berechnen“, um dieses Ergebnis zu aktualisieren.</translation>
    </message>
    <message>
        <source>Everything is here. Press Run.</source>
        <translation>Alles ist da. Klicken Sie auf „Berechnen“.</translation>
    </message>
    <message>
        <source>Open a file for %1 on the left, or drop your files here.</source>
        <translation>Öffnen Sie links eine Datei für %1 oder legen Sie Ihre Dateien hier ab.</translation>
    </message>
    <message>
        <source>Point here for %1 more notes.</source>
        <translation>Zeigen Sie hierher für %1 weitere Hinweise.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::SettingsPanel</name>
    <message>
        <source>Run</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::StartPage</name>
    <message>
        <source>Explore time-course gene expression, and make the figures for your paper.</source>
        <translation>Genexpression im Zeitverlauf erkunden und die Abbildungen für Ihre Publikation erstellen.</translation>
    </message>
    <message>
        <source>See an example</source>
        <translation>Beispiel ansehen</translation>
    </message>
    <message>
        <source>The example is simulated.</source>
        <translation>Das Beispiel ist simuliert.</translation>
    </message>
    <message>
        <source>Use my data</source>
        <translation>Eigene Daten</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Chronoscope closed with unsaved work, last changed on %1.</source>
        <translation>Chronoscope wurde mit ungespeicherter Arbeit beendet, zuletzt geändert am %1.</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Dateien wählen…</translation>
    </message>
    <message>
        <source>Or drop a project here, or all your files at once: expression tables (Excel, CSV, GEO and more), sample sheets, phases, growth curves. You can paste cells too.</source>
        <translation>Oder legen Sie hier ein Projekt ab oder alle Ihre Dateien auf einmal: Expressionstabellen (Excel, CSV, GEO und mehr), Probenblätter, Phasen, Wachstumskurven. Sie können auch Zellen einfügen.</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::StudioPage</name>
    <message>
        <source>Edit Figure</source>
        <translation>Abbildung bearbeiten</translation>
    </message>
    <message>
        <source>Add panel ▾</source>
        <translation>Neues Teilbild ▾</translation>
    </message>
    <message>
        <source>Any view of any result, with what is selected there.</source>
        <translation>Eine beliebige Ansicht eines Ergebnisses, mit der dortigen Auswahl.</translation>
    </message>
    <message>
        <source>Move back</source>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>Swap the outlined panel with the one before.</source>
        <translation>Das umrandete Teilbild mit dem vorigen tauschen.</translation>
    </message>
    <message>
        <source>Move on</source>
        <translation>Nach hinten</translation>
    </message>
    <message>
        <source>Swap the outlined panel with the next.</source>
        <translation>Das umrandete Teilbild mit dem nächsten tauschen.</translation>
    </message>
    <message>
        <source>Remove panel</source>
        <translation>Teilbild entfernen</translation>
    </message>
    <message>
        <source>Use selection</source>
        <translation>Auswahl zeigen</translation>
    </message>
    <message>
        <source>Show the genes and samples that are selected now in this panel.</source>
        <translation>In diesem Teilbild die jetzt ausgewählten Gene und Proben zeigen.</translation>
    </message>
    <message>
        <source>Delete figure</source>
        <translation>Abbildung löschen</translation>
    </message>
    <message>
        <source>Delete Figure</source>
        <translation>Abbildung löschen</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Teilbild</translation>
    </message>
    <message>
        <source>A page for each selected…</source>
        <translation>Eine Seite je Auswahl…</translation>
    </message>
    <message>
        <source>One PDF with this figure for every selected gene or sample.</source>
        <translation>Ein PDF mit dieser Abbildung für jedes ausgewählte Gen oder jede ausgewählte Probe.</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>In die Zwischenablage</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>As PDF, SVG, PNG or TIFF. Its source data go beside it, as CSV.</source>
        <translation>Als PDF, SVG, PNG oder TIFF. Die Quelldaten werden als CSV daneben gespeichert.</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Abbildung %1</translation>
    </message>
    <message>
        <source>Add Figure</source>
        <translation>Abbildung hinzufügen</translation>
    </message>
    <message>
        <source>Add Panel</source>
        <translation>Teilbild hinzufügen</translation>
    </message>
    <message>
        <source>Move Panel</source>
        <translation>Teilbild verschieben</translation>
    </message>
    <message>
        <source>Remove Panel</source>
        <translation>Teilbild entfernen</translation>
    </message>
    <message>
        <source>%1 (%2 × %3 mm)</source>
        <translation>%1 (%2 × %3 mm)</translation>
    </message>
    <message>
        <source>A result in this figure is out of date. Run its analysis again.</source>
        <translation>Ein Ergebnis in dieser Abbildung ist veraltet. Berechnen Sie seine Analyse neu.</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::ViewExtras</name>
    <message>
        <source>Export table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::ViewPage</name>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>The wheel zooms, and a drag pans.</source>
        <translation>Das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Draw round points to select them. Shift with a drag does the same.</source>
        <translation>Umfahren Sie Punkte, um sie auszuwählen. Ziehen mit der Umschalttaste tut dasselbe.</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>Tabelle exportieren…</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
</context>
<context>
    <name>chronoscope::desktop::Workbench</name>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Reading files</source>
        <translation>Dateien werden gelesen</translation>
    </message>
    <message>
        <source>Open Files</source>
        <translation>Dateien öffnen</translation>
    </message>
    <message>
        <source>Simulating the example</source>
        <translation>Das Beispiel wird simuliert</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>Die Abbildungen werden gezeichnet</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::FieldEditor</name>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::FigureView</name>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>x = %1, y = %2</source>
        <translation>x = %1, y = %2</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::GeneListDialog</name>
    <message>
        <source>Gene List</source>
        <translation>Genliste</translation>
    </message>
    <message>
        <source>Paste or type identifiers or symbols, between spaces, commas or lines.</source>
        <translation>Fügen Sie Kennungen oder Symbole ein oder tippen Sie sie, getrennt durch Leerzeichen, Kommas oder Zeilen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Genes</source>
        <translation>&amp;Gene</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::ImportDialog</name>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>How %1 is read</source>
        <translation>Wie %1 gelesen wird</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Its samples</source>
        <translation>Ihre Proben</translation>
    </message>
    <message>
        <source>Use this reading</source>
        <translation>So übernehmen</translation>
    </message>
    <message>
        <source>This table needs your help.</source>
        <translation>Diese Tabelle braucht Ihre Hilfe.</translation>
    </message>
    <message>
        <source>%1; scale: %2.</source>
        <translation>%1; Skala: %2.</translation>
    </message>
    <message>
        <source>Answer on the right.</source>
        <translation>Antworten Sie rechts.</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::InputCard</name>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Open a file for %1</source>
        <translation>Eine Datei für %1 öffnen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Scale of %1</source>
        <translation>Skala von %1</translation>
    </message>
    <message>
        <source>What the values are. Counts and linear values are logged; logarithms never again.</source>
        <translation>Was die Werte sind. Counts und lineare Werte werden logarithmiert, Logarithmen nie ein zweites Mal.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1 (erkannt)</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::ManualWindow</name>
    <message>
        <source>No page has these words.</source>
        <translation>Keine Seite enthält diese Wörter.</translation>
    </message>
    <message>
        <source>Chronoscope Manual</source>
        <translation>Chronoscope-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::PageForm</name>
    <message>
        <source>Nature, 89 mm</source>
        <translation>Nature, 89 mm</translation>
    </message>
    <message>
        <source>Nature, 183 mm</source>
        <translation>Nature, 183 mm</translation>
    </message>
    <message>
        <source>PLOS, 132 mm</source>
        <translation>PLOS, 132 mm</translation>
    </message>
    <message>
        <source>PLOS, 190 mm</source>
        <translation>PLOS, 190 mm</translation>
    </message>
    <message>
        <source>Cell, 85 mm</source>
        <translation>Cell, 85 mm</translation>
    </message>
    <message>
        <source>Cell, 174 mm</source>
        <translation>Cell, 174 mm</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Folie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Own size</source>
        <translation>Eigene Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Textgröße</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::PartForm</name>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>X axis</source>
        <translation>x-Achse</translation>
    </message>
    <message>
        <source>Y axis</source>
        <translation>y-Achse</translation>
    </message>
    <message>
        <source>Reset this panel</source>
        <translation>Teilbild zurücksetzen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>All its plots</source>
        <translation>Alle Diagramme</translation>
    </message>
    <message>
        <source>Edit plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>%1, from</source>
        <translation>%1, von</translation>
    </message>
    <message>
        <source>%1, to</source>
        <translation>%1, bis</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>At the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The legend’s words and colours</source>
        <translation>Texte und Farben der Legende</translation>
    </message>
    <message>
        <source>Double-click to change the words. An entry with none is left out.</source>
        <translation>Doppelklicken Sie, um den Text zu ändern. Ein Eintrag ohne Text entfällt.</translation>
    </message>
    <message>
        <source>Change colour…</source>
        <translation>Farbe ändern…</translation>
    </message>
    <message>
        <source>(Main colour)</source>
        <translation>(Hauptfarbe)</translation>
    </message>
    <message>
        <source>(Grey)</source>
        <translation>(Grau)</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::PhaseEditor</name>
    <message>
        <source>Drag a boundary, double-click to rename, or right-click for more.</source>
        <translation>Ziehen Sie eine Grenze, doppelklicken Sie zum Umbenennen oder klicken Sie rechts für mehr.</translation>
    </message>
    <message>
        <source>Name of the phase</source>
        <translation>Name der Phase</translation>
    </message>
    <message>
        <source>Rename Phase</source>
        <translation>Phase umbenennen</translation>
    </message>
    <message>
        <source>Add Boundary at %1…</source>
        <translation>Grenze bei %1 hinzufügen…</translation>
    </message>
    <message>
        <source>New Phase</source>
        <translation>Neue Phase</translation>
    </message>
    <message>
        <source>Rename Phase…</source>
        <translation>Phase umbenennen…</translation>
    </message>
    <message>
        <source>Remove Phase</source>
        <translation>Phase entfernen</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::PhasesDialog</name>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Phase</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>One row for each phase, in the reference’s time. Empty a row to remove it. You can also drag the boundaries in any figure that shows them.</source>
        <translation>Eine Zeile je Phase, in der Zeit der Referenz. Leeren Sie eine Zeile, um sie zu entfernen. Sie können die Grenzen auch in jeder Abbildung ziehen, die sie zeigt.</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::PlatePreview</name>
    <message>
        <source>Preview of the figure</source>
        <translation>Vorschau der Abbildung</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::PreviewTable</name>
    <message>
        <source>The top of the file. Press Space in a column to say what it is.</source>
        <translation>Der Anfang der Datei. Drücken Sie in einer Spalte die Leertaste, um anzugeben, was sie enthält.</translation>
    </message>
    <message>
        <source>Click a line’s number to make it the header.</source>
        <translation>Klicken Sie auf die Nummer einer Zeile, um sie zur Kopfzeile zu machen.</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::QuestionBar</name>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>① Type or choose</source>
        <translation>① Tippen oder wählen</translation>
    </message>
    <message>
        <source>② Type or choose</source>
        <translation>② Tippen oder wählen</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Formel</translation>
    </message>
    <message>
        <source>Or type a formula of CTL or LTL, such as AG(a -&gt; AF b)</source>
        <translation>Oder eine CTL- oder LTL-Formel eintippen, etwa AG(a -&gt; AF b)</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Fill in the sentence, or type a formula.</source>
        <translation>Füllen Sie den Satz aus oder tippen Sie eine Formel ein.</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::SettingsForm</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::SheetEditor</name>
    <message>
        <source>Edited sheet</source>
        <translation>Bearbeitetes Blatt</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Add column…</source>
        <translation>Spalte hinzufügen…</translation>
    </message>
    <message>
        <source>Add Column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Its heading, such as “batch” or “subject”</source>
        <translation>Ihre Überschrift, etwa „batch“ oder „subject“</translation>
    </message>
    <message>
        <source>Type times as “2 h”, “−15 min” or “2-4 h”. A reason under “exclude” leaves a sample out of every analysis. Rows pasted with their samples’ names find their places by themselves.</source>
        <translation>Geben Sie Zeiten als „2 h“, „−15 min“ oder „2-4 h“ ein. Ein Grund unter „exclude“ nimmt eine Probe aus jeder Analyse. Zeilen, die mit dem Namen ihrer Probe eingefügt werden, finden ihren Platz von selbst.</translation>
    </message>
</context>
<context>
    <name>chronoscope::widgets::TablePanel</name>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>&amp;Copy Rows</source>
        <translation>Zeilen &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A project, or tables and sheets, to open.</source>
        <translation>Ein Projekt oder Tabellen und Blätter, die geöffnet werden.</translation>
    </message>
    <message>
        <source>Open and run an analysis’s simulated example.</source>
        <translation>Das simulierte Beispiel einer Analyse öffnen und berechnen.</translation>
    </message>
    <message>
        <source>Save a picture of each view, then exit.</source>
        <translation>Ein Bild jeder Ansicht speichern, dann beenden.</translation>
    </message>
    <message>
        <source>Use the dark theme.</source>
        <translation>Das dunkle Design verwenden.</translation>
    </message>
    <message>
        <source>Use this language, just this time.</source>
        <translation>Nur dieses Mal diese Sprache verwenden.</translation>
    </message>
    <message>
        <source>There is no example %1. Try “annotate”.</source>
        <translation>Es gibt kein Beispiel %1. Versuchen Sie „annotate“.</translation>
    </message>
</context>
</TS>
