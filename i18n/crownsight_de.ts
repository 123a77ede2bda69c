<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="de" sourcelanguage="en">
  <!-- Machine translation. No native speaker has checked it. -->
  <context>
    <name>Crownsight</name>
    <message>
      <source>Drag a rectangle over the image.</source>
      <translation>Ziehen Sie ein Rechteck über das Bild.</translation>
    </message>
    <message>
      <source>Mark as reviewed</source>
      <translation>Als geprüft markieren</translation>
    </message>
    <message>
      <source>Mark as not reviewed</source>
      <translation>Als ungeprüft markieren</translation>
    </message>
    <message>
      <source>Finish patch</source>
      <translation>Ausschnitt abschließen</translation>
    </message>
    <message>
      <source>Choose a tool.</source>
      <translation>Wählen Sie ein Werkzeug.</translation>
    </message>
    <message>
      <source>Click a tree to accept it, right-click to reject it. Drag to select several.</source>
      <translation>Ein Klick nimmt einen Baum an, ein Rechtsklick lehnt ihn ab. Ziehen wählt mehrere aus.</translation>
    </message>
    <message>
      <source>Click a tree or drag a box round it. Shift-click adds to its crown, right-click takes away.</source>
      <translation>Klicken Sie auf einen Baum oder ziehen Sie einen Rahmen darum. Umschalt+Klick erweitert die Krone, Rechtsklick verkleinert sie.</translation>
    </message>
    <message>
      <source>Drag round a crown, or click its corners and right-click to finish.</source>
      <translation>Umfahren Sie eine Krone, oder klicken Sie ihre Ecken an und beenden Sie mit Rechtsklick.</translation>
    </message>
    <message>
      <source>Drag across a crown to split it.</source>
      <translation>Ziehen Sie quer über eine Krone, um sie zu teilen.</translation>
    </message>
    <message>
      <source>Drag from one crown into another to merge them.</source>
      <translation>Ziehen Sie von einer Krone in eine andere, um sie zu vereinen.</translation>
    </message>
    <message>
      <source>Click to count a tree, right-click to reject it.</source>
      <translation>Ein Klick zählt einen Baum, ein Rechtsklick lehnt ihn ab.</translation>
    </message>
    <message>
      <source>Drag over ground where every tree is marked. Right-click takes an area back.</source>
      <translation>Ziehen Sie über Gelände, auf dem jeder Baum markiert ist. Rechtsklick nimmt eine Fläche zurück.</translation>
    </message>
    <message>
      <source>Judge</source>
      <translation>Bewerten</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Neu</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Zeichnen</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Teilen</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Vereinen</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punkt</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Fläche</translation>
    </message>
    <message>
      <source>Accept the tree under the pointer, or the selected ones.</source>
      <translation>Den Baum unter dem Zeiger oder die gewählten annehmen.</translation>
    </message>
    <message>
      <source>Reject the tree under the pointer, or the selected ones.</source>
      <translation>Den Baum unter dem Zeiger oder die gewählten ablehnen.</translation>
    </message>
    <message>
      <source>Accept every proposal in view.</source>
      <translation>Alle sichtbaren Vorschläge annehmen.</translation>
    </message>
    <message>
      <source>Give this class to the tree under the pointer, or to the selected ones.</source>
      <translation>Dem Baum unter dem Zeiger oder den gewählten diese Klasse geben.</translation>
    </message>
    <message>
      <source>Go to the next unreviewed patch, least certain first.</source>
      <translation>Zum nächsten ungeprüften Ausschnitt, dem unsichersten zuerst.</translation>
    </message>
    <message>
      <source>Accept what is still proposed in this patch, mark it as reviewed, and go to the next.</source>
      <translation>Die übrigen Vorschläge in diesem Ausschnitt annehmen, ihn als geprüft markieren und zum nächsten gehen.</translation>
    </message>
    <message>
      <source>Hide the outlines, or show them again.</source>
      <translation>Die Umrisse aus- oder wieder einblenden.</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Annehmen</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Ablehnen</translation>
    </message>
    <message>
      <source>Accept in view</source>
      <translation>Sichtbare annehmen</translation>
    </message>
    <message>
      <source>Set class</source>
      <translation>Klasse setzen</translation>
    </message>
    <message>
      <source>Next patch</source>
      <translation>Weiter</translation>
    </message>
    <message>
      <source>Patch done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Verbergen</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Rückgängig</translation>
    </message>
    <message>
      <source>Undo the last gesture.</source>
      <translation>Den letzten Schritt rückgängig machen.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Wiederholen</translation>
    </message>
    <message>
      <source>Redo it.</source>
      <translation>Ihn wiederholen.</translation>
    </message>
    <message>
      <source>Recover unsaved edits</source>
      <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
      <source>{file} was not saved, and your edits are still open. QGIS says: {errors}</source>
      <translation>{file} wurde nicht gespeichert, Ihre Änderungen sind noch offen. QGIS meldet: {errors}</translation>
    </message>
    <message>
      <source>That is outside the image of {file}.</source>
      <translation>Das liegt außerhalb des Bildes von {file}.</translation>
    </message>
    <message>
      <source>Edits are not protected against a crash: {reason}. Save them now.</source>
      <translation>Änderungen sind nicht gegen einen Absturz geschützt: {reason}. Speichern Sie jetzt.</translation>
    </message>
    <message>
      <source>{file} is being reviewed in another QGIS. Close it there. If none is running, delete {file}.lock.</source>
      <translation>{file} wird in einem anderen QGIS geprüft. Schließen Sie die Datei dort. Läuft keines, löschen Sie {file}.lock.</translation>
    </message>
    <message>
      <source>The folder of {file} is read-only. Copy the file to another folder.</source>
      <translation>Der Ordner von {file} ist schreibgeschützt. Kopieren Sie die Datei in einen anderen Ordner.</translation>
    </message>
    <message>
      <source>Add point</source>
      <translation>Punkt hinzufügen</translation>
    </message>
    <message>
      <source>Judge cover point</source>
      <translation>Überschirmungspunkt bewerten</translation>
    </message>
    <message>
      <source>Refine crown</source>
      <translation>Krone verfeinern</translation>
    </message>
    <message>
      <source>Add crown</source>
      <translation>Krone hinzufügen</translation>
    </message>
    <message>
      <source>Split crown</source>
      <translation>Krone teilen</translation>
    </message>
    <message>
      <source>Merge crowns</source>
      <translation>Kronen vereinen</translation>
    </message>
    <message>
      <source>QGIS cannot change the layer “{name}”. Check that its file is not read-only.</source>
      <translation>QGIS kann den Layer „{name}“ nicht ändern. Prüfen Sie, ob die Datei schreibgeschützt ist.</translation>
    </message>
    <message>
      <source>{file}: reviewed areas</source>
      <translation>{file}: geprüfte Flächen</translation>
    </message>
    <message>
      <source>{file}: crowns</source>
      <translation>{file}: Kronen</translation>
    </message>
    <message>
      <source>{file}: points</source>
      <translation>{file}: Punkte</translation>
    </message>
    <message>
      <source>{file}: cover points</source>
      <translation>{file}: Überschirmungspunkte</translation>
    </message>
    <message>
      <source>Propose crowns</source>
      <translation>Kronen vorschlagen</translation>
    </message>
    <message>
      <source>{file} holds more than {n} proposals. Open it by itself, or propose crowns in a smaller area.</source>
      <translation>{file} enthält mehr als {n} Vorschläge. Öffnen Sie die Datei einzeln, oder wählen Sie eine kleinere Fläche.</translation>
    </message>
    <message>
      <source>Starting SAM…</source>
      <translation>SAM startet…</translation>
    </message>
    <message>
      <source>SAM is reading the view: {ready} of {tiles}</source>
      <translation>SAM liest die Ansicht: {ready} von {tiles}</translation>
    </message>
    <message>
      <source>New proposals: {n}</source>
      <translation>Neue Vorschläge: {n}</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Speichern</translation>
    </message>
    <message>
      <source>Save the edits. They can then not be undone.</source>
      <translation>Die Änderungen speichern. Sie lassen sich dann nicht mehr rückgängig machen.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Trainieren</translation>
    </message>
    <message>
      <source>Save, and train on the reviewed ground.</source>
      <translation>Speichern und mit den geprüften Flächen trainieren.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Export</translation>
    </message>
    <message>
      <source>Save, and export the labels.</source>
      <translation>Speichern und die Markierungen exportieren.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Schließen</translation>
    </message>
    <message>
      <source>Save and close the file.</source>
      <translation>Die Datei speichern und schließen.</translation>
    </message>
    <message>
      <source>SAM…</source>
      <translation>SAM…</translation>
    </message>
    <message>
      <source>Choose the SAM that outlines crowns.</source>
      <translation>Das SAM wählen, das die Kronen umreißt.</translation>
    </message>
    <message>
      <source>Opening {file}…</source>
      <translation>{file} wird geöffnet…</translation>
    </message>
    <message>
      <source>Recovered unsaved edits: {n}</source>
      <translation>Wiederhergestellte Änderungen: {n}</translation>
    </message>
    <message>
      <source>A name, a folder of weights, or one of Meta's .pth files:</source>
      <translation>Ein Name, ein Ordner mit Gewichten oder eine .pth-Datei von Meta:</translation>
    </message>
    <message>
      <source>SAM model</source>
      <translation>SAM-Modell</translation>
    </message>
    <message>
      <source>Check plot {name}</source>
      <translation>Kontrollfläche {name}</translation>
    </message>
    <message>
      <source>Cover point {number}</source>
      <translation>Überschirmungspunkt {number}</translation>
    </message>
    <message>
      <source>Patch in row {row}, column {column}</source>
      <translation>Ausschnitt in Zeile {row}, Spalte {column}</translation>
    </message>
    <message>
      <source>Accepted: {n}</source>
      <translation>Angenommen: {n}</translation>
    </message>
    <message>
      <source>That is more than {n} trees. Zoom in.</source>
      <translation>Das sind mehr als {n} Bäume. Zoomen Sie hinein.</translation>
    </message>
    <message>
      <source>The whole sample is reviewed. Save it.</source>
      <translation>Die ganze Stichprobe ist geprüft. Speichern Sie sie.</translation>
    </message>
    <message>
      <source>The whole image is reviewed.</source>
      <translation>Das ganze Bild ist geprüft.</translation>
    </message>
    <message>
      <source>Undone: {step}</source>
      <translation>Rückgängig gemacht: {step}</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>Nichts rückgängig zu machen.</translation>
    </message>
    <message>
      <source>Redone: {step}</source>
      <translation>Wiederholt: {step}</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>Nichts zu wiederholen.</translation>
    </message>
    <message>
      <source>Point at a tree, or select some first.</source>
      <translation>Zeigen Sie auf einen Baum, oder wählen Sie zuerst welche aus.</translation>
    </message>
    <message>
      <source>{patch}. Is a tree's crown at the centre of the ring? Press Y for yes, X for no.</source>
      <translation>{patch}. Liegt in der Mitte des Rings eine Baumkrone? Y für ja, X für nein.</translation>
    </message>
    <message>
      <source>{patch}. Mark every tree whose centre is inside, then press Enter.</source>
      <translation>{patch}. Markieren Sie jeden Baum, dessen Mitte darin liegt, und drücken Sie Enter.</translation>
    </message>
    <message>
      <source>{patch}. Correct it, then press Enter.</source>
      <translation>{patch}. Korrigieren Sie ihn und drücken Sie Enter.</translation>
    </message>
    <message>
      <source>Click the crown to refine first.</source>
      <translation>Klicken Sie zuerst auf die zu verfeinernde Krone.</translation>
    </message>
    <message>
      <source>SAM sees no crown there. Drag a box round it, or draw it.</source>
      <translation>SAM sieht dort keine Krone. Ziehen Sie einen Rahmen darum, oder zeichnen Sie sie.</translation>
    </message>
    <message>
      <source>The crown has changed meanwhile. Click again.</source>
      <translation>Die Krone hat sich inzwischen geändert. Klicken Sie erneut.</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>Vorgeschlagen</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Angenommen</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Abgelehnt</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Geprüft</translation>
    </message>
    <message>
      <source>Reviewed check plot</source>
      <translation>Geprüfte Kontrollfläche</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Zu prüfen</translation>
    </message>
    <message>
      <source>Canopy</source>
      <translation>Kronendach</translation>
    </message>
    <message>
      <source>No canopy</source>
      <translation>Kein Kronendach</translation>
    </message>
    <message>
      <source>To judge</source>
      <translation>Zu bewerten</translation>
    </message>
    <message>
      <source>Plots: {done} of {all}</source>
      <translation>Flächen: {done} von {all}</translation>
    </message>
    <message>
      <source>Cover points: {done} of {all}</source>
      <translation>Überschirmungspunkte: {done} von {all}</translation>
    </message>
    <message>
      <source>Reviewed: {done:.2f} of {all:.2f} ha</source>
      <translation>Geprüft: {done:.2f} von {all:.2f} ha</translation>
    </message>
    <message>
      <source>Accepted: {accepted} · Proposed: {proposed} · Rejected: {rejected}</source>
      <translation>Angenommen: {accepted} · Vorgeschlagen: {proposed} · Abgelehnt: {rejected}</translation>
    </message>
    <message>
      <source>An outline needs at least three corners.</source>
      <translation>Ein Umriss braucht mindestens drei Ecken.</translation>
    </message>
    <message>
      <source>That tree is marked already, and is accepted.</source>
      <translation>Dieser Baum ist schon markiert und angenommen.</translation>
    </message>
    <message>
      <source>Still proposed there: {n}. Training skips their ground until you accept or reject them.</source>
      <translation>Dort noch vorgeschlagen: {n}. Das Training übergeht ihre Fläche, bis Sie sie annehmen oder ablehnen.</translation>
    </message>
    <message>
      <source>The class of new trees. Type a name to start another class.</source>
      <translation>Die Klasse neuer Bäume. Geben Sie einen Namen ein, um eine weitere anzulegen.</translation>
    </message>
    <message>
      <source>Press N to go to the first patch.</source>
      <translation>Drücken Sie N für den ersten Ausschnitt.</translation>
    </message>
    <message>
      <source>Cannot write {path} ({reason}). Close it in other programs, or choose another name.</source>
      <translation>{path} kann nicht geschrieben werden ({reason}). Schließen Sie die Datei in anderen Programmen, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Abgebrochen.</translation>
    </message>
    <message>
      <source>The stands have no field “{field}”. Choose one of: {fields}.</source>
      <translation>Die Bestände haben kein Feld „{field}“. Wählen Sie eines von: {fields}.</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>Bestand</translation>
    </message>
    <message>
      <source>Net area</source>
      <translation>Nettofläche</translation>
    </message>
    <message>
      <source>Imaged</source>
      <translation>Mit Bild</translation>
    </message>
    <message>
      <source>Visible trees</source>
      <translation>Sichtbare Bäume</translation>
    </message>
    <message>
      <source>Stocking</source>
      <translation>Stammzahl</translation>
    </message>
    <message>
      <source>Canopy cover</source>
      <translation>Überschirmung</translation>
    </message>
    <message>
      <source>Mean spacing</source>
      <translation>Mittlerer Abstand</translation>
    </message>
    <message>
      <source>Mean crown width</source>
      <translation>Mittlere Kronenbreite</translation>
    </message>
    <message>
      <source>Mean height</source>
      <translation>Mittelhöhe</translation>
    </message>
    <message>
      <source>Top height</source>
      <translation>Oberhöhe</translation>
    </message>
    <message>
      <source>Mean diameter</source>
      <translation>Mittlerer Durchmesser</translation>
    </message>
    <message>
      <source>Basal area</source>
      <translation>Grundfläche</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <source>It has no imagery.</source>
      <translation>Für ihn gibt es kein Bild.</translation>
    </message>
    <message>
      <source>Less than 95% of it has imagery.</source>
      <translation>Weniger als 95 % davon sind im Bild.</translation>
    </message>
    <message>
      <source>Its two counts differ by more than a fifth.</source>
      <translation>Seine zwei Zählungen weichen um mehr als ein Fünftel ab.</translation>
    </message>
    <message>
      <source>It is denser than any plot that the model was trained on.</source>
      <translation>Er ist dichter als jede Fläche, mit der das Modell trainiert wurde.</translation>
    </message>
    <message>
      <source>Its imagery is unlike what the model was trained on.</source>
      <translation>Sein Bild ähnelt nicht denen, mit denen das Modell trainiert wurde.</translation>
    </message>
    <message>
      <source>Its heights do not match the imagery.</source>
      <translation>Seine Höhen passen nicht zum Bild.</translation>
    </message>
    <message>
      <source>Check this stand.</source>
      <translation>Prüfen Sie diesen Bestand.</translation>
    </message>
    <message>
      <source>{folder} has no readable inventory.json. Choose the folder that “Stand inventory” wrote.</source>
      <translation>{folder} enthält keine lesbare inventory.json. Wählen Sie den Ordner, den „Bestandesinventur“ geschrieben hat.</translation>
    </message>
    <message>
      <source>“{layer}” is not a Crownsight stand table.</source>
      <translation>„{layer}“ ist keine Bestandestabelle von Crownsight.</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>Bestände</translation>
    </message>
    <message>
      <source>Other ground</source>
      <translation>Übriges Gelände</translation>
    </message>
    <message>
      <source>Locator</source>
      <translation>Übersicht</translation>
    </message>
    <message>
      <source>Tree tops</source>
      <translation>Baumspitzen</translation>
    </message>
    <message>
      <source>Ground to leave out</source>
      <translation>Ausgenommene Flächen</translation>
    </message>
    <message>
      <source>Canopy mask</source>
      <translation>Kronendachmaske</translation>
    </message>
    <message>
      <source>{title}: atlas</source>
      <translation>{title}: Atlas</translation>
    </message>
    <message>
      <source>North is up. Dots are single trees, and hatched ground is left out.</source>
      <translation>Norden ist oben. Punkte sind Einzelbäume, schraffierte Flächen sind ausgenommen.</translation>
    </message>
    <message>
      <source>Trees visible from above, counted by Crownsight {version} on {date}.</source>
      <translation>Von oben sichtbare Bäume, gezählt von Crownsight {version} am {date}.</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>Beispiel testen</translation>
    </message>
    <message>
      <source>It downloads 21 MB, once.</source>
      <translation>Lädt einmalig 21 MB herunter.</translation>
    </message>
    <message>
      <source>Add an orthophoto to the project, or start with a sample.</source>
      <translation>Fügen Sie dem Projekt ein Orthofoto hinzu, oder beginnen Sie mit einem Beispiel.</translation>
    </message>
    <message>
      <source>Seedlings need a model trained on your own imagery. Mark 40 or more of them, then train it.</source>
      <translation>Jungpflanzen brauchen ein mit Ihren Bildern trainiertes Modell. Markieren Sie mindestens 40 und trainieren Sie es dann.</translation>
    </message>
    <message>
      <source>Mark seedlings</source>
      <translation>Jungpflanzen markieren</translation>
    </message>
    <message>
      <source>Try the job on the map view, and keep no files.</source>
      <translation>Die Aufgabe in der Kartenansicht testen, ohne Dateien zu behalten.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vorschau</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ausführen</translation>
    </message>
    <message>
      <source>Open this job's Processing dialog, with all its options.</source>
      <translation>Den Verarbeitungsdialog dieser Aufgabe mit allen Optionen öffnen.</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Mehr…</translation>
    </message>
    <message>
      <source>A preview covers up to {n} ha. Zoom in, or press Run.</source>
      <translation>Eine Vorschau umfasst bis zu {n} ha. Zoomen Sie hinein, oder drücken Sie Ausführen.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Öffnen</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Dateien</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Bericht</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Korrigieren</translation>
    </message>
    <message>
      <source>This is a preview of the map view. Run keeps the results.</source>
      <translation>Dies ist eine Vorschau der Kartenansicht. Ausführen speichert die Ergebnisse.</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Beispiel</translation>
    </message>
    <message>
      <source>F1 (higher is better)</source>
      <translation>F1 (höher ist besser)</translation>
    </message>
    <message>
      <source>Count error (lower is better)</source>
      <translation>Zählfehler (niedriger ist besser)</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>Lernkurve</translation>
    </message>
    <message>
      <source>Green: the score on ground kept out of training. Dotted: the training loss.</source>
      <translation>Grün: die Güte auf Flächen außerhalb des Trainings. Gepunktet: der Trainingsverlust.</translation>
    </message>
    <message>
      <source>Waiting for the first score</source>
      <translation>Warten auf den ersten Wert</translation>
    </message>
    <message>
      <source>Old model</source>
      <translation>Altes Modell</translation>
    </message>
    <message>
      <source>Crownsight: trees from orthophotos</source>
      <translation>Crownsight: Bäume aus Orthofotos</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Keine</translation>
    </message>
    <message>
      <source>Heights above ground (CHM)</source>
      <translation>Höhen über Grund (nDOM)</translation>
    </message>
    <message>
      <source>Elevations (DSM)</source>
      <translation>Oberflächenhöhen (DOM)</translation>
    </message>
    <message>
      <source>The whole orthophoto</source>
      <translation>Das ganze Orthofoto</translation>
    </message>
    <message>
      <source>The map view</source>
      <translation>Die Kartenansicht</translation>
    </message>
    <message>
      <source>The selected stands</source>
      <translation>Die gewählten Bestände</translation>
    </message>
    <message>
      <source>As the file names them</source>
      <translation>Wie in der Datei benannt</translation>
    </message>
    <message>
      <source>The three shown on the map</source>
      <translation>Die drei in der Karte gezeigten</translation>
    </message>
    <message>
      <source>For near infrared, red and green, show those bands in the layer's symbology.</source>
      <translation>Für Nahinfrarot, Rot und Grün zeigen Sie diese Kanäle in der Symbolisierung des Layers an.</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>Kanäle</translation>
    </message>
    <message>
      <source>Heights</source>
      <translation>Höhen</translation>
    </message>
    <message>
      <source>Optional. Heights make the results more accurate.</source>
      <translation>Optional. Höhen machen die Ergebnisse genauer.</translation>
    </message>
    <message>
      <source>They are</source>
      <translation>Art der Höhen</translation>
    </message>
    <message>
      <source>Choose an orthophoto. If there is none to choose, add it to the project.</source>
      <translation>Wählen Sie ein Orthofoto. Steht keines zur Wahl, fügen Sie es dem Projekt hinzu.</translation>
    </message>
    <message>
      <source>Choose a layer of stands, and select some of them on the map.</source>
      <translation>Wählen Sie einen Layer mit Beständen und einige davon in der Karte aus.</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>Aufgabe</translation>
    </message>
    <message>
      <source>Save in</source>
      <translation>Speichern in</translation>
    </message>
    <message>
      <source>Each run makes new files here, and replaces none.</source>
      <translation>Jeder Lauf legt hier neue Dateien an und ersetzt keine.</translation>
    </message>
    <message>
      <source>“Save in” needs a folder's whole path.</source>
      <translation>„Speichern in“ braucht den vollständigen Pfad eines Ordners.</translation>
    </message>
    <message>
      <source>Finds seedlings</source>
      <translation>Findet Jungpflanzen</translation>
    </message>
    <message>
      <source>Finds single trees</source>
      <translation>Findet Einzelbäume</translation>
    </message>
    <message>
      <source>Outlines crowns</source>
      <translation>Umreißt Kronen</translation>
    </message>
    <message>
      <source>Counts on coarse imagery</source>
      <translation>Zählt in groben Bildern</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Zählt</translation>
    </message>
    <message>
      <source>Counts with heights</source>
      <translation>Zählt mit Höhen</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modell</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelle</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Verwenden</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportieren…</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Umbenennen…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Entfernen…</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>Installation</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Reparieren</translation>
    </message>
    <message>
      <source>Show the log</source>
      <translation>Protokoll zeigen</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importieren…</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Beschädigt</translation>
    </message>
    <message>
      <source>Import a model</source>
      <translation>Ein Modell importieren</translation>
    </message>
    <message>
      <source>Crownsight models (*.onnx)</source>
      <translation>Crownsight-Modelle (*.onnx)</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>Das Modell exportieren</translation>
    </message>
    <message>
      <source>Rename the model</source>
      <translation>Das Modell umbenennen</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>Neuer Name</translation>
    </message>
    <message>
      <source>Delete {model}? This cannot be undone.</source>
      <translation>{model} löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Fertig</translation>
    </message>
    <message>
      <source>The training libraries are installed.</source>
      <translation>Die Trainingsbibliotheken sind installiert.</translation>
    </message>
    <message>
      <source>Crownsight is ready, and runs on: {device}</source>
      <translation>Crownsight ist bereit und läuft auf: {device}</translation>
    </message>
    <message>
      <source>Comes with Crownsight.</source>
      <translation>In Crownsight enthalten.</translation>
    </message>
    <message>
      <source>Your own model.</source>
      <translation>Ihr eigenes Modell.</translation>
    </message>
    <message>
      <source>For pixels of {low} to {high}.</source>
      <translation>Für Pixel von {low} bis {high}.</translation>
    </message>
    <message>
      <source>It does not use heights.</source>
      <translation>Es nutzt keine Höhen.</translation>
    </message>
    <message>
      <source>It uses heights if you have them.</source>
      <translation>Es nutzt Höhen, wenn Sie welche haben.</translation>
    </message>
    <message>
      <source>It learnt crowns of {low} to {high} across.</source>
      <translation>Es hat Kronen von {low} bis {high} Breite gelernt.</translation>
    </message>
    <message>
      <source>Classes: {names}.</source>
      <translation>Klassen: {names}.</translation>
    </message>
    <message>
      <source>Cannot save in {folder}: {reason}. Choose another folder.</source>
      <translation>In {folder} kann nicht gespeichert werden: {reason}. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analysieren</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Prüfen</translation>
    </message>
    <message>
      <source>Detection model</source>
      <translation>Modell zum Erkennen</translation>
    </message>
    <message>
      <source>Seedling model</source>
      <translation>Modell für Jungpflanzen</translation>
    </message>
    <message>
      <source>Counting model</source>
      <translation>Zählmodell</translation>
    </message>
    <message>
      <source>Crown model</source>
      <translation>Kronenmodell</translation>
    </message>
    <message>
      <source>“Count trees” works on this imagery.</source>
      <translation>„Bäume zählen“ funktioniert mit diesem Bild.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatisch</translation>
    </message>
    <message>
      <source>It leaves your heights unused.</source>
      <translation>Ihre Höhen bleiben ungenutzt.</translation>
    </message>
    <message>
      <source>It uses your heights.</source>
      <translation>Es nutzt Ihre Höhen.</translation>
    </message>
    <message>
      <source>Heights would improve it.</source>
      <translation>Mit Höhen wäre es besser.</translation>
    </message>
    <message>
      <source>{model} suits pixels of up to {limit}, and yours are {size}.</source>
      <translation>{model} eignet sich für Pixel bis {limit}, Ihre messen {size}.</translation>
    </message>
    <message>
      <source>The area misses the orthophoto.</source>
      <translation>Die Fläche liegt neben dem Orthofoto.</translation>
    </message>
    <message>
      <source>{area} ha will take about {time}.</source>
      <translation>{area} ha dauern etwa {time}.</translation>
    </message>
    <message>
      <source>Trees summed over the stands: {n}</source>
      <translation>Bäume, Summe der Bestände: {n}</translation>
    </message>
    <message>
      <source>{model} took {time} on the {device}.</source>
      <translation>{model}: {time} auf der {device}.</translation>
    </message>
    <message>
      <source>Canopy cover: {n}%</source>
      <translation>Überschirmung: {n} %</translation>
    </message>
    <message>
      <source>Survival: {n}%</source>
      <translation>Anwuchs: {n} %</translation>
    </message>
    <message>
      <source>Stocked plots: {n}%</source>
      <translation>Bestockte Probeflächen: {n} %</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Starten</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Datei öffnen…</translation>
    </message>
    <message>
      <source>Add proposals to the open file. What you have touched stays as it is.</source>
      <translation>Der offenen Datei Vorschläge hinzufügen. Was Sie bearbeitet haben, bleibt unverändert.</translation>
    </message>
    <message>
      <source>Propose crowns…</source>
      <translation>Kronen vorschlagen…</translation>
    </message>
    <message>
      <source>Annotation file</source>
      <translation>Annotationsdatei</translation>
    </message>
    <message>
      <source>Annotation files (*.gpkg)</source>
      <translation>Annotationsdateien (*.gpkg)</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Fortschritt</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Abbrechen</translation>
    </message>
    <message>
      <source>Fill in “{field}” first.</source>
      <translation>Füllen Sie zuerst „{field}“ aus.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Nicht jetzt</translation>
    </message>
    <message>
      <source>Download everything again.</source>
      <translation>Alles erneut herunterladen.</translation>
    </message>
    <message>
      <source>Nothing has been installed from here yet.</source>
      <translation>Von hier aus wurde noch nichts installiert.</translation>
    </message>
    <message>
      <source>Installation log</source>
      <translation>Installationsprotokoll</translation>
    </message>
    <message>
      <source>Crownsight counts trees, outlines crowns and makes stand tables from your orthophotos.

First it downloads its libraries, once. They go into a folder of their own, and nothing in QGIS is changed. Your imagery never leaves this computer.</source>
      <translation>Crownsight zählt Bäume, umreißt Kronen und erstellt Bestandestabellen aus Ihren Orthofotos.

Zuerst lädt es einmalig seine Bibliotheken herunter. Sie kommen in einen eigenen Ordner, an QGIS ändert sich nichts. Ihre Bilder verlassen diesen Rechner nie.</translation>
    </message>
    <message>
      <source>Welcome to Crownsight</source>
      <translation>Willkommen bei Crownsight</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Installieren</translation>
    </message>
    <message>
      <source>Your models are kept.</source>
      <translation>Ihre Modelle bleiben erhalten.</translation>
    </message>
    <message>
      <source>Finish the installation</source>
      <translation>Die Installation abschließen</translation>
    </message>
    <message>
      <source>The installation did not finish.</source>
      <translation>Die Installation wurde nicht abgeschlossen.</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Aktualisieren</translation>
    </message>
    <message>
      <source>This version of Crownsight needs newer libraries.</source>
      <translation>Diese Version von Crownsight braucht neuere Bibliotheken.</translation>
    </message>
    <message>
      <source>Crownsight downloads its libraries again.</source>
      <translation>Crownsight lädt seine Bibliotheken erneut herunter.</translation>
    </message>
    <message>
      <source>Training and outlining with SAM need PyTorch, which is not installed yet. It is a large download: several gigabytes on a computer with a GPU. Your job goes on when it is done.</source>
      <translation>Training und Umreißen mit SAM brauchen PyTorch, das noch nicht installiert ist. Der Download ist groß: mehrere Gigabyte auf einem Rechner mit GPU. Ihre Aufgabe läuft danach weiter.</translation>
    </message>
    <message>
      <source>Add the training libraries</source>
      <translation>Die Trainingsbibliotheken hinzufügen</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Fortsetzen</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Verwerfen</translation>
    </message>
    <message>
      <source>End the training now, and keep the best model so far.</source>
      <translation>Das Training jetzt beenden und das bisher beste Modell behalten.</translation>
    </message>
    <message>
      <source>Stop and keep the best</source>
      <translation>Stoppen und das beste behalten</translation>
    </message>
    <message>
      <source>Teach a model your forest. It learns only from ground that is marked as reviewed.</source>
      <translation>Bringen Sie einem Modell Ihren Wald bei. Es lernt nur von Flächen, die als geprüft markiert sind.</translation>
    </message>
    <message>
      <source>The training of {model} was interrupted.</source>
      <translation>Das Training von {model} wurde unterbrochen.</translation>
    </message>
    <message>
      <source>The new model does the same job as this one. Train seedlings from the one for single trees.</source>
      <translation>Das neue Modell hat dieselbe Aufgabe wie dieses. Für Jungpflanzen beginnen Sie mit dem für Einzelbäume.</translation>
    </message>
    <message>
      <source>Start from</source>
      <translation>Ausgehen von</translation>
    </message>
    <message>
      <source>Adapt from a few patches</source>
      <translation>Mit wenigen Ausschnitten anpassen</translation>
    </message>
    <message>
      <source>Train on many trees</source>
      <translation>Mit vielen Bäumen trainieren</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Methode</translation>
    </message>
    <message>
      <source>An annotation file</source>
      <translation>Annotationsdatei</translation>
    </message>
    <message>
      <source>A layer of trees</source>
      <translation>Layer mit Bäumen</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Lernen aus</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Bäume</translation>
    </message>
    <message>
      <source>Fully labelled areas</source>
      <translation>Vollständig markierte Flächen</translation>
    </message>
    <message>
      <source>Optional: an annotation file from another place. With it, the full method is used.</source>
      <translation>Optional: eine Annotationsdatei von einem anderen Ort. Damit wird die vollständige Methode verwendet.</translation>
    </message>
    <message>
      <source>Labels from another site</source>
      <translation>Markierungen von anderswo</translation>
    </message>
    <message>
      <source>Choose the labels to learn from. The Review tab makes an annotation file.</source>
      <translation>Wählen Sie die Markierungen zum Lernen. Der Reiter Prüfen erstellt eine Annotationsdatei.</translation>
    </message>
    <message>
      <source>The annotation file could not be saved. See the Review tab.</source>
      <translation>Die Annotationsdatei ließ sich nicht speichern. Siehe den Reiter Prüfen.</translation>
    </message>
    <message>
      <source>The new model is ready</source>
      <translation>Das neue Modell ist fertig</translation>
    </message>
    <message>
      <source>The new model is better</source>
      <translation>Das neue Modell ist besser</translation>
    </message>
    <message>
      <source>The new model is not better</source>
      <translation>Das neue Modell ist nicht besser</translation>
    </message>
    <message>
      <source>old {before}, new {after}</source>
      <translation>alt {before}, neu {after}</translation>
    </message>
    <message>
      <source>Measured on {n} reviewed trees that training never saw.</source>
      <translation>Gemessen an {n} geprüften Bäumen, die das Training nie gesehen hat.</translation>
    </message>
    <message>
      <source>{model} is now selected in Analyse.</source>
      <translation>{model} ist jetzt unter Analysieren gewählt.</translation>
    </message>
    <message>
      <source>{model} is kept in Models, but is not selected. Review more patches, and train again.</source>
      <translation>{model} bleibt unter Modelle, wird aber nicht gewählt. Prüfen Sie mehr Ausschnitte und trainieren Sie erneut.</translation>
    </message>
    <message>
      <source>{n} s</source>
      <translation>{n} s</translation>
    </message>
    <message>
      <source>{n} min</source>
      <translation>{n} min</translation>
    </message>
    <message>
      <source>{n} h</source>
      <translation>{n} h</translation>
    </message>
    <message>
      <source>Cannot write to {target} ({reason}). Choose another output.</source>
      <translation>In {target} kann nicht geschrieben werden ({reason}). Wählen Sie eine andere Ausgabe.</translation>
    </message>
    <message>
      <source>The ground that these stands leave out is only in their GeoPackage. Choose the table's own file.</source>
      <translation>Die ausgenommenen Flächen dieser Bestände stehen nur in ihrem GeoPackage. Wählen Sie die Originaldatei der Tabelle.</translation>
    </message>
    <message>
      <source>“{value}” is not a number</source>
      <translation>„{value}“ ist keine Zahl</translation>
    </message>
    <message>
      <source>The equation for {column} fails on feature {id}: {reason}. Correct it.</source>
      <translation>Die Gleichung für {column} scheitert an Objekt {id}: {reason}. Korrigieren Sie sie.</translation>
    </message>
    <message>
      <source>The equation for {column} is not a QGIS expression: {reason}</source>
      <translation>Die Gleichung für {column} ist kein QGIS-Ausdruck: {reason}</translation>
    </message>
    <message>
      <source>The equation for {column} uses {names}, which is not a field of the trees or the stands.</source>
      <translation>Die Gleichung für {column} nutzt {names}; das ist kein Feld der Bäume oder Bestände.</translation>
    </message>
    <message>
      <source>Analyse imagery</source>
      <translation>Bilder analysieren</translation>
    </message>
    <message>
      <source>Tables and reports</source>
      <translation>Tabellen und Berichte</translation>
    </message>
    <message>
      <source>Review and train</source>
      <translation>Prüfen und trainieren</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>Einrichtung</translation>
    </message>
    <message>
      <source>tree,forest,crown,canopy,stand,orthophoto</source>
      <translation>baum,wald,krone,kronendach,bestand,orthofoto</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Zusammenfassung</translation>
    </message>
    <message>
      <source>Layer Properties, Assigned CRS</source>
      <translation>Layereigenschaften, Zugewiesenes KBS</translation>
    </message>
    <message>
      <source>The model {model} ran on: {device}</source>
      <translation>Das Modell {model} lief auf: {device}</translation>
    </message>
    <message>
      <source>Measure accuracy</source>
      <translation>Genauigkeit messen</translation>
    </message>
    <message>
      <source>Gives an inventory's error in your forest, and its corrected totals with 95% intervals.</source>
      <translation>Liefert den Fehler einer Inventur in Ihrem Wald und die korrigierten Summen mit 95-%-Intervallen.</translation>
    </message>
    <message>
      <source>Give the reviewed file from “Draw check plots”, or field plots: points with a radius and a count. The result replaces accuracy.json in the inventory's folder, where the report finds it.</source>
      <translation>Geben Sie die geprüfte Datei aus „Kontrollflächen ziehen“ an, oder Feldaufnahmen: Punkte mit Radius und Anzahl. Das Ergebnis ersetzt accuracy.json im Ordner der Inventur, wo der Bericht es findet.</translation>
    </message>
    <message>
      <source>Reviewed check plots</source>
      <translation>Geprüfte Kontrollflächen</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>Feldaufnahmen</translation>
    </message>
    <message>
      <source>With the fields radius_m or radius_ft, and count.</source>
      <translation>Mit den Feldern radius_m oder radius_ft sowie count.</translation>
    </message>
    <message>
      <source>Stand field that the field plots were stratified by</source>
      <translation>Bestandesfeld, nach dem die Feldaufnahmen stratifiziert wurden</translation>
    </message>
    <message>
      <source>Field with the crew's counts</source>
      <translation>Feld mit den Zählungen des Aufnahmetrupps</translation>
    </message>
    <message>
      <source>Radius of all field plots in metres</source>
      <translation>Radius aller Feldaufnahmen in Metern</translation>
    </message>
    <message>
      <source>Result, if not in the inventory's folder</source>
      <translation>Ergebnis, falls nicht im Ordner der Inventur</translation>
    </message>
    <message>
      <source>Corrected trees</source>
      <translation>Korrigierte Bäume</translation>
    </message>
    <message>
      <source>Trees, lower end of the interval</source>
      <translation>Bäume, untere Intervallgrenze</translation>
    </message>
    <message>
      <source>Trees, upper end of the interval</source>
      <translation>Bäume, obere Intervallgrenze</translation>
    </message>
    <message>
      <source>Corrected cover, from 0 to 1</source>
      <translation>Korrigierte Überschirmung, von 0 bis 1</translation>
    </message>
    <message>
      <source>Cover, lower end of the interval</source>
      <translation>Überschirmung, untere Intervallgrenze</translation>
    </message>
    <message>
      <source>Cover, upper end of the interval</source>
      <translation>Überschirmung, obere Intervallgrenze</translation>
    </message>
    <message>
      <source>Adapt to coarse imagery</source>
      <translation>An grobe Bilder anpassen</translation>
    </message>
    <message>
      <source>Adapts the counter for pixels of 0.3 to 1 m to your imagery, from one to ten reviewed patches.</source>
      <translation>Passt das Zählmodell für Pixel von 0,3 bis 1 m mit einem bis zehn geprüften Ausschnitten an Ihre Bilder an.</translation>
    </message>
    <message>
      <source>Mark each tree in the patches with a point. Labels of another site are optional, and let the model learn what both sites share. It needs the training libraries.</source>
      <translation>Markieren Sie jeden Baum in den Ausschnitten mit einem Punkt. Markierungen eines anderen Gebiets sind optional und lassen das Modell lernen, was beide gemeinsam haben. Es braucht die Trainingsbibliotheken.</translation>
    </message>
    <message>
      <source>Model to start from</source>
      <translation>Ausgangsmodell</translation>
    </message>
    <message>
      <source>By default adatreeformer, or one trained from it.</source>
      <translation>Standardmäßig adatreeformer oder ein daraus trainiertes.</translation>
    </message>
    <message>
      <source>Labels of another site</source>
      <translation>Markierungen eines anderen Gebiets</translation>
    </message>
    <message>
      <source>Make a stand atlas</source>
      <translation>Bestandesatlas erstellen</translation>
    </message>
    <message>
      <source>Makes a print layout with a page for each stand: its map, its figures and its flags.</source>
      <translation>Erstellt ein Drucklayout mit einer Seite je Bestand: Karte, Kennzahlen und Hinweise.</translation>
    </message>
    <message>
      <source>The layout is added to the project, where you can change it. It can also be exported as one PDF.</source>
      <translation>Das Layout wird dem Projekt hinzugefügt, wo Sie es ändern können. Es lässt sich auch als ein PDF exportieren.</translation>
    </message>
    <message>
      <source>Other stand table</source>
      <translation>Andere Bestandestabelle</translation>
    </message>
    <message>
      <source>A recomputed one, or one with equations.</source>
      <translation>Eine neu berechnete oder eine mit Gleichungen.</translation>
    </message>
    <message>
      <source>Atlas</source>
      <translation>Atlas</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>Layout</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Seiten</translation>
    </message>
    <message>
      <source>The inventory's orthophoto is no longer there, so the maps show the canopy mask.</source>
      <translation>Das Orthofoto der Inventur fehlt, daher zeigen die Karten die Kronendachmaske.</translation>
    </message>
    <message>
      <source>Stand inventory</source>
      <translation>Bestandesinventur</translation>
    </message>
    <message>
      <source>The layout “{name}” is under Project ▸ Layouts.</source>
      <translation>Das Layout „{name}“ steht unter Projekt ▸ Layouts.</translation>
    </message>
    <message>
      <source>Draw check plots</source>
      <translation>Kontrollflächen ziehen</translation>
    </message>
    <message>
      <source>Draws random plots and cover points on which to check an inventory.</source>
      <translation>Zieht zufällige Flächen und Überschirmungspunkte, um eine Inventur zu prüfen.</translation>
    </message>
    <message>
      <source>Review them in the Review tab of the Crownsight panel, in the order offered. Then run “Measure accuracy”. Check plots never train a model.</source>
      <translation>Prüfen Sie sie im Reiter Prüfen des Crownsight-Bedienfelds in der angebotenen Reihenfolge. Führen Sie dann „Genauigkeit messen“ aus. Kontrollflächen trainieren nie ein Modell.</translation>
    </message>
    <message>
      <source>Stand field to stratify by</source>
      <translation>Bestandesfeld zum Stratifizieren</translation>
    </message>
    <message>
      <source>Such as the forest type.</source>
      <translation>Etwa der Waldtyp.</translation>
    </message>
    <message>
      <source>Check plots</source>
      <translation>Kontrollflächen</translation>
    </message>
    <message>
      <source>Side of a plot in metres</source>
      <translation>Seite einer Fläche in Metern</translation>
    </message>
    <message>
      <source>Cover points</source>
      <translation>Punkte für die Überschirmung</translation>
    </message>
    <message>
      <source>Hide the model's trees</source>
      <translation>Bäume des Modells verbergen</translation>
    </message>
    <message>
      <source>Slower, but they cannot sway you.</source>
      <translation>Langsamer, aber sie können Sie nicht beeinflussen.</translation>
    </message>
    <message>
      <source>Seed, to repeat a draw</source>
      <translation>Startwert, um eine Ziehung zu wiederholen</translation>
    </message>
    <message>
      <source>Count trees</source>
      <translation>Bäume zählen</translation>
    </message>
    <message>
      <source>Counts the trees that are visible from above, in all and in each stand.</source>
      <translation>Zählt die von oben sichtbaren Bäume, insgesamt und je Bestand.</translation>
    </message>
    <message>
      <source>The orthophoto may have pixels of up to 1 m; 30 cm or finer is best. The model is chosen by the pixel size and by whether you give heights.</source>
      <translation>Das Orthofoto darf Pixel bis 1 m haben; am besten sind 30 cm oder feiner. Das Modell wird nach der Pixelgröße gewählt und danach, ob Sie Höhen angeben.</translation>
    </message>
    <message>
      <source>Each cell of the density raster holds the trees in it, so a zonal sum gives a count. Its legend reads in trees per hectare. Skip the raster if you need only the figures.</source>
      <translation>Jede Zelle des Dichterasters enthält ihre Bäume, eine Zonensumme ergibt also eine Anzahl. Die Legende zeigt Bäume je Hektar. Lassen Sie das Raster weg, wenn Sie nur die Zahlen brauchen.</translation>
    </message>
    <message>
      <source>Tree density</source>
      <translation>Baumdichte</translation>
    </message>
    <message>
      <source>Tree points (coarse-imagery model only)</source>
      <translation>Baumpunkte (nur das Modell für grobe Bilder)</translation>
    </message>
    <message>
      <source>Measure cover and gaps</source>
      <translation>Überschirmung und Lücken messen</translation>
    </message>
    <message>
      <source>Measures canopy cover in a moving window and in each stand, and outlines the canopy's gaps.</source>
      <translation>Misst die Überschirmung in einem gleitenden Fenster und je Bestand und umreißt die Lücken.</translation>
    </message>
    <message>
      <source>The input is a canopy mask from “Outline crowns”. A canopy height model works too: give the height from which vegetation is canopy, such as 2 m.</source>
      <translation>Die Eingabe ist eine Kronendachmaske aus „Kronen umreißen“. Auch ein Kronenhöhenmodell geht: Geben Sie die Höhe an, ab der Vegetation zum Kronendach zählt, etwa 2 m.</translation>
    </message>
    <message>
      <source>Canopy mask or height model</source>
      <translation>Maske oder Höhenmodell</translation>
    </message>
    <message>
      <source>For a height model: lowest canopy in metres</source>
      <translation>Bei einem Höhenmodell: Mindesthöhe in Metern</translation>
    </message>
    <message>
      <source>Side of the moving window in metres</source>
      <translation>Seite des gleitenden Fensters in Metern</translation>
    </message>
    <message>
      <source>Smallest gap in square metres</source>
      <translation>Kleinste Lücke in Quadratmetern</translation>
    </message>
    <message>
      <source>Narrowest gap in metres</source>
      <translation>Schmalste Lücke in Metern</translation>
    </message>
    <message>
      <source>Smallest patch or hole in square metres</source>
      <translation>Kleinster Fleck oder kleinstes Loch in Quadratmetern</translation>
    </message>
    <message>
      <source>Pixel size in metres</source>
      <translation>Pixelgröße in Metern</translation>
    </message>
    <message>
      <source>Gaps</source>
      <translation>Lücken</translation>
    </message>
    <message>
      <source>Canopy cover, from 0 to 1</source>
      <translation>Überschirmung, von 0 bis 1</translation>
    </message>
    <message>
      <source>Area in hectares</source>
      <translation>Fläche in Hektar</translation>
    </message>
    <message>
      <source>Number of gaps</source>
      <translation>Anzahl der Lücken</translation>
    </message>
    <message>
      <source>Hectares of gaps</source>
      <translation>Lücken in Hektar</translation>
    </message>
    <message>
      <source>Detect single trees</source>
      <translation>Einzelbäume erkennen</translation>
    </message>
    <message>
      <source>Finds each visible tree, as a box and a top, with its crown width and, given heights, its height.</source>
      <translation>Findet jeden sichtbaren Baum als Rahmen und Spitze, mit Kronenbreite und, falls Höhen vorliegen, seiner Höhe.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. The shipped model finds grown trees; for seedlings, choose a model that you trained on them.</source>
      <translation>Das Orthofoto braucht Pixel von 30 cm oder feiner. Das mitgelieferte Modell findet ausgewachsene Bäume; für Jungpflanzen wählen Sie ein Modell, das Sie damit trainiert haben.</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Suchen</translation>
    </message>
    <message>
      <source>Seedlings</source>
      <translation>Jungpflanzen</translation>
    </message>
    <message>
      <source>Check the installation</source>
      <translation>Die Installation prüfen</translation>
    </message>
    <message>
      <source>Runs a real inference, and logs the libraries' versions and the device that is really used.</source>
      <translation>Führt eine echte Inferenz aus und protokolliert die Versionen der Bibliotheken und das tatsächlich genutzte Gerät.</translation>
    </message>
    <message>
      <source>Diameter, basal area and volume</source>
      <translation>Durchmesser, Grundfläche und Volumen</translation>
    </message>
    <message>
      <source>Works out your own equations for each tree, and adds the results up by stand.</source>
      <translation>Berechnet Ihre eigenen Gleichungen für jeden Baum und summiert die Ergebnisse je Bestand.</translation>
    </message>
    <message>
      <source>An equation is a QGIS expression over the tree's fields, such as height_m and width_m, and its stand's. Basal area and volume can use the diameter, as dbh_cm or dbh_in. No equation is built in, because each holds only for its own species and region.</source>
      <translation>Eine Gleichung ist ein QGIS-Ausdruck über die Felder des Baums, etwa height_m und width_m, und seines Bestands. Grundfläche und Volumen können den Durchmesser als dbh_cm oder dbh_in nutzen. Keine Gleichung ist eingebaut, weil jede nur für ihre Baumart und Region gilt.</translation>
    </message>
    <message>
      <source>Diameter (cm or in)</source>
      <translation>Durchmesser (cm oder in)</translation>
    </message>
    <message>
      <source>Basal area (m² or ft²)</source>
      <translation>Grundfläche (m² oder ft²)</translation>
    </message>
    <message>
      <source>Volume (m³ or ft³)</source>
      <translation>Volumen (m³ oder ft³)</translation>
    </message>
    <message>
      <source>The stand table's</source>
      <translation>Die der Bestandestabelle</translation>
    </message>
    <message>
      <source>Metric</source>
      <translation>Metrisch</translation>
    </message>
    <message>
      <source>US</source>
      <translation>US</translation>
    </message>
    <message>
      <source>Stand table, or other polygons</source>
      <translation>Bestandestabelle oder andere Polygone</translation>
    </message>
    <message>
      <source>By default, the circle of the diameter.</source>
      <translation>Standardmäßig der Kreis des Durchmessers.</translation>
    </message>
    <message>
      <source>Units that the equations give</source>
      <translation>Einheiten der Gleichungen</translation>
    </message>
    <message>
      <source>Stands with equations</source>
      <translation>Bestände mit Gleichungen</translation>
    </message>
    <message>
      <source>Trees with equations</source>
      <translation>Bäume mit Gleichungen</translation>
    </message>
    <message>
      <source>Give at least one equation. None is built in.</source>
      <translation>Geben Sie mindestens eine Gleichung an. Keine ist eingebaut.</translation>
    </message>
    <message>
      <source>Results below zero were taken as zero: {count}. The equations do not hold for those trees.</source>
      <translation>Als null gewertete negative Ergebnisse: {count}. Die Gleichungen gelten für diese Bäume nicht.</translation>
    </message>
    <message>
      <source>Stands in which some trees gave no result, as without a height: {count}. Those trees count as the mean of the others; see equation_share.</source>
      <translation>Bestände, in denen einige Bäume kein Ergebnis lieferten, etwa ohne Höhe: {count}. Diese Bäume zählen als Mittel der übrigen; siehe equation_share.</translation>
    </message>
    <message>
      <source>Stands whose table was made from other trees: {count}. If you corrected the trees, recompute the stand table first.</source>
      <translation>Bestände, deren Tabelle aus anderen Bäumen stammt: {count}. Wenn Sie die Bäume korrigiert haben, berechnen Sie zuerst die Bestandestabelle neu.</translation>
    </message>
    <message>
      <source>Evaluate a model</source>
      <translation>Ein Modell bewerten</translation>
    </message>
    <message>
      <source>Measures a model against your reviewed trees.</source>
      <translation>Misst ein Modell an Ihren geprüften Bäumen.</translation>
    </message>
    <message>
      <source>The scores appear in the log. They are fair only on ground that the model was not trained on.</source>
      <translation>Die Werte erscheinen im Protokoll. Sie sind nur auf Flächen aussagekräftig, mit denen das Modell nicht trainiert wurde.</translation>
    </message>
    <message>
      <source>A model's name or file.</source>
      <translation>Name oder Datei eines Modells.</translation>
    </message>
    <message>
      <source>Give the model the imagery alone</source>
      <translation>Dem Modell nur das Bild geben</translation>
    </message>
    <message>
      <source>Mean count error, in trees a plot</source>
      <translation>Mittlerer Zählfehler, in Bäumen je Fläche</translation>
    </message>
    <message>
      <source>F1 of single trees</source>
      <translation>F1 der Einzelbäume</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Markierungen exportieren</translation>
    </message>
    <message>
      <source>Exports reviewed ground as images with their accepted trees, for other training tools.</source>
      <translation>Exportiert geprüfte Flächen als Bilder mit ihren angenommenen Bäumen, für andere Trainingswerkzeuge.</translation>
    </message>
    <message>
      <source>COCO holds outlines and boxes. YOLO and DeepForest's CSV hold boxes. Check plots are left out.</source>
      <translation>COCO enthält Umrisse und Rahmen. YOLO und die CSV von DeepForest enthalten Rahmen. Kontrollflächen bleiben außen vor.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Longest side of an image in pixels</source>
      <translation>Längste Seite eines Bildes in Pixeln</translation>
    </message>
    <message>
      <source>Side of a point's box in metres</source>
      <translation>Seite des Rahmens um einen Punkt in Metern</translation>
    </message>
    <message>
      <source>Archive</source>
      <translation>Archiv</translation>
    </message>
    <message>
      <source>ZIP archives (*.zip)</source>
      <translation>ZIP-Archive (*.zip)</translation>
    </message>
    <message>
      <source>Images</source>
      <translation>Bilder</translation>
    </message>
    <message>
      <source>Make a canopy height model</source>
      <translation>Kronenhöhenmodell erstellen</translation>
    </message>
    <message>
      <source>Makes a raster of heights above ground from a surface model or a point cloud.</source>
      <translation>Erstellt aus einem Oberflächenmodell oder einer Punktwolke ein Raster der Höhen über Grund.</translation>
    </message>
    <message>
      <source>Without a terrain model or classified ground points, the ground is estimated. That needs some open ground between the trees.</source>
      <translation>Ohne Geländemodell oder klassifizierte Bodenpunkte wird der Boden geschätzt. Dazu braucht es etwas offenen Boden zwischen den Bäumen.</translation>
    </message>
    <message>
      <source>Surface model</source>
      <translation>Oberfläche (DOM)</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>Geländemodell</translation>
    </message>
    <message>
      <source>Or a point cloud</source>
      <translation>Oder eine Punktwolke</translation>
    </message>
    <message>
      <source>Point clouds (*.las *.laz)</source>
      <translation>Punktwolken (*.las *.laz)</translation>
    </message>
    <message>
      <source>A folder works too.</source>
      <translation>Auch ein Ordner geht.</translation>
    </message>
    <message>
      <source>Cell size in metres</source>
      <translation>Zellgröße in Metern</translation>
    </message>
    <message>
      <source>By default it suits the input.</source>
      <translation>Standardmäßig passend zur Eingabe.</translation>
    </message>
    <message>
      <source>CRS of input that declares none</source>
      <translation>KBS einer Eingabe, die keines angibt</translation>
    </message>
    <message>
      <source>Canopy height</source>
      <translation>Kronenhöhe</translation>
    </message>
    <message>
      <source>Greatest height in metres</source>
      <translation>Größte Höhe in Metern</translation>
    </message>
    <message>
      <source>Makes single trees, crowns, density, canopy cover and a stand table in one run.</source>
      <translation>Erstellt Einzelbäume, Kronen, Dichte, Überschirmung und eine Bestandestabelle in einem Lauf.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. Without stands, the whole area is one stand. A stand whose label has a warning sign should be checked: its field “flags” says why.</source>
      <translation>Das Orthofoto braucht Pixel von 30 cm oder feiner. Ohne Bestände ist die ganze Fläche ein Bestand. Ein Bestand mit Warnzeichen in der Beschriftung sollte geprüft werden: Sein Feld „flags“ nennt den Grund.</translation>
    </message>
    <message>
      <source>Ground left out</source>
      <translation>Ausgenommene Flächen</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>Kronen</translation>
    </message>
    <message>
      <source>Unfamiliar imagery</source>
      <translation>Ungewohntes Bild</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>Inventur</translation>
    </message>
    <message>
      <source>Finds trees, outlines their crowns with SAM, and writes them as proposals in a new annotation file.</source>
      <translation>Findet Bäume, umreißt ihre Kronen mit SAM und schreibt sie als Vorschläge in eine neue Annotationsdatei.</translation>
    </message>
    <message>
      <source>The trees come from a detection model, from a text such as “tree” through Grounding DINO, or from your own boxes or points. It needs the training libraries, and downloads SAM on first use.</source>
      <translation>Die Bäume stammen aus einem Erkennungsmodell, aus einem Text wie „tree“ über Grounding DINO oder aus Ihren Rahmen oder Punkten. Es braucht die Trainingsbibliotheken und lädt SAM beim ersten Mal herunter.</translation>
    </message>
    <message>
      <source>Open the file in the Review tab of the Crownsight panel. Reviewed ground can then train a model.</source>
      <translation>Öffnen Sie die Datei im Reiter Prüfen des Crownsight-Bedienfelds. Geprüfte Flächen können dann ein Modell trainieren.</translation>
    </message>
    <message>
      <source>sam2.1-tiny (the default), sam-vit-b, sam-vit-l, sam-vit-h, a folder of weights or a .pth file.</source>
      <translation>sam2.1-tiny (Standard), sam-vit-b, sam-vit-l, sam-vit-h, ein Ordner mit Gewichten oder eine .pth-Datei.</translation>
    </message>
    <message>
      <source>Or a text, in English</source>
      <translation>Oder ein Text, auf Englisch</translation>
    </message>
    <message>
      <source>Or boxes or points</source>
      <translation>Oder Rahmen oder Punkte</translation>
    </message>
    <message>
      <source>Leave out what this annotation file has</source>
      <translation>Auslassen, was diese Annotationsdatei enthält</translation>
    </message>
    <message>
      <source>Folder of Grounding DINO</source>
      <translation>Ordner von Grounding DINO</translation>
    </message>
    <message>
      <source>Least score of a text's box</source>
      <translation>Mindestwert eines Rahmens zum Text</translation>
    </message>
    <message>
      <source>Least match of a box and the text</source>
      <translation>Mindestübereinstimmung von Rahmen und Text</translation>
    </message>
    <message>
      <source>Smallest crown in square metres</source>
      <translation>Kleinste Krone in Quadratmetern</translation>
    </message>
    <message>
      <source>Largest crown in square metres</source>
      <translation>Größte Krone in Quadratmetern</translation>
    </message>
    <message>
      <source>Typical width of seedlings in metres</source>
      <translation>Typische Breite der Jungpflanzen in Metern</translation>
    </message>
    <message>
      <source>Proposed crowns</source>
      <translation>Vorgeschlagene Kronen</translation>
    </message>
    <message>
      <source>Planted spacing (m or ft)</source>
      <translation>Pflanzabstand (m oder ft)</translation>
    </message>
    <message>
      <source>Spacing between rows, if it differs</source>
      <translation>Reihenabstand, falls abweichend</translation>
    </message>
    <message>
      <source>Regeneration survey</source>
      <translation>Verjüngungsaufnahme</translation>
    </message>
    <message>
      <source>Measures survival and stocking from a layer of seedlings, and outlines the ground to replant.</source>
      <translation>Misst Anwuchs und Bestockung aus einem Layer mit Jungpflanzen und umreißt die nachzubessernden Flächen.</translation>
    </message>
    <message>
      <source>Say what was planted with a spacing, a density or a field of the stands. For natural regeneration, give only the density below which to replant. With US units, enter feet and trees per acre.</source>
      <translation>Geben Sie die Pflanzung als Abstand, Dichte oder Feld der Bestände an. Bei Naturverjüngung genügt die Dichte, unter der nachgebessert wird. Mit US-Einheiten geben Sie Fuß und Bäume je Acre ein.</translation>
    </message>
    <message>
      <source>By default half of what was planted.</source>
      <translation>Standardmäßig die Hälfte der Pflanzung.</translation>
    </message>
    <message>
      <source>Planted stands</source>
      <translation>Bepflanzte Bestände</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Einheiten</translation>
    </message>
    <message>
      <source>Or the planted seedlings per ha or acre</source>
      <translation>Oder Pflanzen je ha oder Acre</translation>
    </message>
    <message>
      <source>Or the stands' field with that density</source>
      <translation>Oder das Feld der Bestände mit dieser Dichte</translation>
    </message>
    <message>
      <source>Replant below, per ha or acre</source>
      <translation>Nachbessern unter, je ha oder Acre</translation>
    </message>
    <message>
      <source>Roads, water or buildings.</source>
      <translation>Wege, Wasser oder Gebäude.</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Orthofoto</translation>
    </message>
    <message>
      <source>Ground that it does not show is left out.</source>
      <translation>Flächen, die es nicht zeigt, bleiben außen vor.</translation>
    </message>
    <message>
      <source>Least distance of well-spaced seedlings</source>
      <translation>Mindestabstand gut verteilter Jungpflanzen</translation>
    </message>
    <message>
      <source>Stocking plot (m² or ft²)</source>
      <translation>Probefläche (m² oder ft²)</translation>
    </message>
    <message>
      <source>By default 10 m².</source>
      <translation>Standardmäßig 10 m².</translation>
    </message>
    <message>
      <source>Smallest patch (m² or ft²)</source>
      <translation>Kleinste Fehlstelle (m² oder ft²)</translation>
    </message>
    <message>
      <source>By default 100 m².</source>
      <translation>Standardmäßig 100 m².</translation>
    </message>
    <message>
      <source>Classes that count</source>
      <translation>Klassen, die zählen</translation>
    </message>
    <message>
      <source>By default all but “dead”.</source>
      <translation>Standardmäßig alle außer „dead“.</translation>
    </message>
    <message>
      <source>Metres in a map unit, for layers without a CRS</source>
      <translation>Meter je Karteneinheit, für Layer ohne KBS</translation>
    </message>
    <message>
      <source>Regeneration</source>
      <translation>Verjüngung</translation>
    </message>
    <message>
      <source>Ground to replant</source>
      <translation>Nachzubessernde Flächen</translation>
    </message>
    <message>
      <source>Survival, from 0 to 1</source>
      <translation>Anwuchs, von 0 bis 1</translation>
    </message>
    <message>
      <source>Stocked plots, from 0 to 1</source>
      <translation>Bestockte Probeflächen, von 0 bis 1</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per hectare</source>
      <translation>Gut verteilte Jungpflanzen je Hektar</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per acre</source>
      <translation>Gut verteilte Jungpflanzen je Acre</translation>
    </message>
    <message>
      <source>Hectares to replant</source>
      <translation>Nachzubessernde Hektar</translation>
    </message>
    <message>
      <source>Acres to replant</source>
      <translation>Nachzubessernde Acres</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>Bericht schreiben</translation>
    </message>
    <message>
      <source>Writes one printable page with a map, the stand table, charts, the flags and the measured accuracy.</source>
      <translation>Schreibt eine druckbare Seite mit Karte, Bestandestabelle, Diagrammen, Hinweisen und der gemessenen Genauigkeit.</translation>
    </message>
    <message>
      <source>The page is a single file that can be mailed. The whole stand table can also go to a spreadsheet.</source>
      <translation>Die Seite ist eine einzige Datei, die sich versenden lässt. Die ganze Bestandestabelle kann auch in eine Tabellendatei gehen.</translation>
    </message>
    <message>
      <source>Recomputed stand table</source>
      <translation>Neu berechnete Bestandestabelle</translation>
    </message>
    <message>
      <source>Further stand fields to show</source>
      <translation>Weitere anzuzeigende Bestandesfelder</translation>
    </message>
    <message>
      <source>Separated by commas.</source>
      <translation>Durch Kommas getrennt.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>HTML-Dateien (*.html)</translation>
    </message>
    <message>
      <source>Spreadsheet</source>
      <translation>Tabellendatei</translation>
    </message>
    <message>
      <source>Start an annotation file</source>
      <translation>Annotationsdatei anlegen</translation>
    </message>
    <message>
      <source>Makes an annotation file in which to correct a model's trees, or to draw your own.</source>
      <translation>Legt eine Annotationsdatei an, in der Sie die Bäume eines Modells korrigieren oder eigene zeichnen.</translation>
    </message>
    <message>
      <source>Trees to review</source>
      <translation>Zu prüfende Bäume</translation>
    </message>
    <message>
      <source>What made these trees</source>
      <translation>Herkunft dieser Bäume</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>Das Beispiel öffnen</translation>
    </message>
    <message>
      <source>Adds a small orthophoto of pines in Florida to the project, with its labelled trees.</source>
      <translation>Fügt dem Projekt ein kleines Orthofoto von Kiefern in Florida mit seinen markierten Bäumen hinzu.</translation>
    </message>
    <message>
      <source>Add the results to the project</source>
      <translation>Die Ergebnisse dem Projekt hinzufügen</translation>
    </message>
    <message>
      <source>Labelled trees</source>
      <translation>Markierte Bäume</translation>
    </message>
    <message>
      <source>Outline crowns</source>
      <translation>Kronen umreißen</translation>
    </message>
    <message>
      <source>Outlines each visible crown, and measures canopy cover.</source>
      <translation>Umreißt jede sichtbare Krone und misst die Überschirmung.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. With heights, each crown gets its height and low vegetation is left out. Save the canopy mask to find gaps with “Measure cover and gaps”.</source>
      <translation>Das Orthofoto braucht Pixel von 30 cm oder feiner. Mit Höhen erhält jede Krone ihre Höhe, und niedrige Vegetation entfällt. Speichern Sie die Kronendachmaske, um mit „Überschirmung und Lücken messen“ Lücken zu finden.</translation>
    </message>
    <message>
      <source>Lowest canopy in metres</source>
      <translation>Mindesthöhe des Kronendachs in Metern</translation>
    </message>
    <message>
      <source>Needs heights.</source>
      <translation>Braucht Höhen.</translation>
    </message>
    <message>
      <source>Set up Crownsight</source>
      <translation>Crownsight einrichten</translation>
    </message>
    <message>
      <source>Downloads the libraries that Crownsight needs, and tests them with a real inference.</source>
      <translation>Lädt die Bibliotheken herunter, die Crownsight braucht, und testet sie mit einer echten Inferenz.</translation>
    </message>
    <message>
      <source>They go into a folder of their own in your QGIS profile, and nothing in QGIS is changed. It is safe to cancel and to run again. Your models are always kept.</source>
      <translation>Sie kommen in einen eigenen Ordner in Ihrem QGIS-Profil, an QGIS ändert sich nichts. Abbrechen und erneutes Ausführen sind gefahrlos. Ihre Modelle bleiben immer erhalten.</translation>
    </message>
    <message>
      <source>Only training and proposing crowns need the training libraries. They can take several gigabytes.</source>
      <translation>Nur Training und das Vorschlagen von Kronen brauchen die Trainingsbibliotheken. Sie können mehrere Gigabyte belegen.</translation>
    </message>
    <message>
      <source>The GPU if there is one</source>
      <translation>Die GPU, falls vorhanden</translation>
    </message>
    <message>
      <source>CPU</source>
      <translation>CPU</translation>
    </message>
    <message>
      <source>GPU</source>
      <translation>GPU</translation>
    </message>
    <message>
      <source>Repair: download everything again</source>
      <translation>Reparieren: alles erneut herunterladen</translation>
    </message>
    <message>
      <source>Install for</source>
      <translation>Installieren für</translation>
    </message>
    <message>
      <source>Add the libraries for a Dask cluster</source>
      <translation>Die Bibliotheken für einen Dask-Cluster hinzufügen</translation>
    </message>
    <message>
      <source>Recompute the stand table</source>
      <translation>Bestandestabelle neu berechnen</translation>
    </message>
    <message>
      <source>Makes a new stand table from an inventory, with corrected trees or other stands, without a model.</source>
      <translation>Erstellt ohne Modell eine neue Bestandestabelle aus einer Inventur, mit korrigierten Bäumen oder anderen Beständen.</translation>
    </message>
    <message>
      <source>What you leave empty is taken from the inventory. Corrected trees become the count.</source>
      <translation>Was Sie leer lassen, kommt aus der Inventur. Korrigierte Bäume werden zur Zählung.</translation>
    </message>
    <message>
      <source>Inventory folder</source>
      <translation>Ordner der Inventur</translation>
    </message>
    <message>
      <source>The inventory's</source>
      <translation>Die der Inventur</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>Ein Modell trainieren</translation>
    </message>
    <message>
      <source>Trains a model on your reviewed trees, and compares it with the one it started from.</source>
      <translation>Trainiert ein Modell mit Ihren geprüften Bäumen und vergleicht es mit dem Ausgangsmodell.</translation>
    </message>
    <message>
      <source>Start from dent or bcarnet to count, asfyolo to detect, or lgbunet to outline crowns. Some reviewed ground is kept out of training for the comparison. It needs the training libraries.</source>
      <translation>Beginnen Sie zum Zählen mit dent oder bcarnet, zum Erkennen mit asfyolo und zum Umreißen mit lgbunet. Ein Teil der geprüften Fläche bleibt für den Vergleich außerhalb des Trainings. Es braucht die Trainingsbibliotheken.</translation>
    </message>
    <message>
      <source>The starting model's</source>
      <translation>Die des Ausgangsmodells</translation>
    </message>
    <message>
      <source>Compact</source>
      <translation>Kompakt</translation>
    </message>
    <message>
      <source>As in its paper</source>
      <translation>Wie in der Veröffentlichung</translation>
    </message>
    <message>
      <source>Size of the network</source>
      <translation>Größe des Netzes</translation>
    </message>
    <message>
      <source>Start from ImageNet weights, which are downloaded</source>
      <translation>Mit ImageNet-Gewichten beginnen, die heruntergeladen werden</translation>
    </message>
    <message>
      <source>{path} is in use as the layer “{layer}”. Choose another name for the output.</source>
      <translation>{path} wird als Layer „{layer}“ verwendet. Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
      <source>Cannot write to {target} ({reason}). The result is in {path}.</source>
      <translation>In {target} kann nicht geschrieben werden ({reason}). Das Ergebnis liegt in {path}.</translation>
    </message>
    <message>
      <source>The area lies outside the layer's CRS. Check the layers' CRS.</source>
      <translation>Die Fläche liegt außerhalb des KBS des Layers. Prüfen Sie das KBS der Layer.</translation>
    </message>
    <message>
      <source>The area misses “{layer}”. Choose another.</source>
      <translation>Die Fläche liegt neben „{layer}“. Wählen Sie eine andere.</translation>
    </message>
    <message>
      <source>QGIS must first copy “{layer}”, and can copy {limit} megapixels. Choose a smaller area.</source>
      <translation>QGIS muss „{layer}“ erst kopieren und kann {limit} Megapixel kopieren. Wählen Sie eine kleinere Fläche.</translation>
    </message>
    <message>
      <source>Copying “{layer}”</source>
      <translation>„{layer}“ wird kopiert</translation>
    </message>
    <message>
      <source>it could not be read or written</source>
      <translation>Lesen oder Schreiben schlug fehl</translation>
    </message>
    <message>
      <source>The service “{layer}” does not say how fine its imagery is. Enter its pixel size (GSD) in metres.</source>
      <translation>Der Dienst „{layer}“ nennt seine Auflösung nicht. Geben Sie die Pixelgröße (GSD) in Metern ein.</translation>
    </message>
    <message>
      <source>QGIS could not copy “{layer}” for Crownsight ({reason}). Check the layer, the connection and the disk.</source>
      <translation>QGIS konnte „{layer}“ nicht für Crownsight kopieren ({reason}). Prüfen Sie Layer, Verbindung und Datenträger.</translation>
    </message>
    <message>
      <source>“{layer}” is large, so it shows only when you zoom in to 1:{scale:.0f}.</source>
      <translation>„{layer}“ ist groß und erscheint daher erst ab 1:{scale:.0f}.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Alle Dateien (*)</translation>
    </message>
    <message>
      <source>A model's name or file. By default the best shipped one for the inputs.</source>
      <translation>Name oder Datei eines Modells. Standardmäßig das beste mitgelieferte für die Eingaben.</translation>
    </message>
    <message>
      <source>no answer in time</source>
      <translation>keine rechtzeitige Antwort</translation>
    </message>
    <message>
      <source>Canopy height model</source>
      <translation>Kronenhöhenmodell</translation>
    </message>
    <message>
      <source>Heights above ground. They make the results more accurate.</source>
      <translation>Höhen über Grund. Sie machen die Ergebnisse genauer.</translation>
    </message>
    <message>
      <source>Elevations, instead of a canopy height model.</source>
      <translation>Oberflächenhöhen, anstelle eines Kronenhöhenmodells.</translation>
    </message>
    <message>
      <source>Without it, the ground under the DSM is estimated.</source>
      <translation>Ohne es wird der Boden unter dem DOM geschätzt.</translation>
    </message>
    <message>
      <source>Run on</source>
      <translation>Ausführen auf</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Dask-Scheduler</translation>
    </message>
    <message>
      <source>The address of a cluster whose workers see the same files at the same paths.</source>
      <translation>Die Adresse eines Clusters, dessen Worker dieselben Dateien unter denselben Pfaden sehen.</translation>
    </message>
    <message>
      <source>Stands or plots</source>
      <translation>Bestände oder Probeflächen</translation>
    </message>
    <message>
      <source>Each polygon gets its own figures. They may overlap.</source>
      <translation>Jedes Polygon erhält eigene Kennzahlen. Sie dürfen sich überlappen.</translation>
    </message>
    <message>
      <source>Stand figures</source>
      <translation>Kennzahlen der Bestände</translation>
    </message>
    <message>
      <source>Trees per hectare</source>
      <translation>Bäume je Hektar</translation>
    </message>
    <message>
      <source>“{layer}” serves pictures, not values. Download the raster itself, and choose that.</source>
      <translation>„{layer}“ liefert Bilder, keine Werte. Laden Sie das Raster selbst herunter und wählen Sie es.</translation>
    </message>
    <message>
      <source>Only for imagery without a georeference, and for a web service.</source>
      <translation>Nur für Bilder ohne Georeferenz und für einen Webdienst.</translation>
    </message>
    <message>
      <source>Area to copy from a web service</source>
      <translation>Aus einem Webdienst zu kopierende Fläche</translation>
    </message>
    <message>
      <source>More tiles of the orthophoto</source>
      <translation>Weitere Kacheln des Orthofotos</translation>
    </message>
    <message>
      <source>Red, green and blue bands</source>
      <translation>Roter, grüner und blauer Kanal</translation>
    </message>
    <message>
      <source>All tiles give one seamless result.</source>
      <translation>Alle Kacheln ergeben ein nahtloses Ergebnis.</translation>
    </message>
    <message>
      <source>In this order. Only needed if the file does not name its bands.</source>
      <translation>In dieser Reihenfolge. Nur nötig, wenn die Datei ihre Kanäle nicht benennt.</translation>
    </message>
    <message>
      <source>Several tiles must be files such as GeoTIFF. Convert them first.</source>
      <translation>Mehrere Kacheln müssen Dateien wie GeoTIFF sein. Wandeln Sie sie zuerst um.</translation>
    </message>
    <message>
      <source>The layer “{layer}” has unsaved edits. Save them first.</source>
      <translation>Der Layer „{layer}“ hat ungespeicherte Änderungen. Speichern Sie sie zuerst.</translation>
    </message>
    <message>
      <source>The more accurate model</source>
      <translation>Das genauere Modell</translation>
    </message>
    <message>
      <source>Single trees</source>
      <translation>Einzelbäume</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Dichte</translation>
    </message>
    <message>
      <source>Take the count from</source>
      <translation>Zählung übernehmen aus</translation>
    </message>
    <message>
      <source>Its reviewed ground is kept out. A model that you trained on georeferenced imagery knows its own.</source>
      <translation>Ihre geprüfte Fläche bleibt außen vor. Ein Modell, das Sie mit georeferenzierten Bildern trainiert haben, kennt seine eigene.</translation>
    </message>
    <message>
      <source>Annotation file used in training</source>
      <translation>Im Training verwendete Annotationsdatei</translation>
    </message>
    <message>
      <source>By default a field called name, stand or the like.</source>
      <translation>Standardmäßig ein Feld namens name, stand oder ähnlich.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titel</translation>
    </message>
    <message>
      <source>Field with the stands' names</source>
      <translation>Feld mit den Namen der Bestände</translation>
    </message>
    <message>
      <source>Annotation files</source>
      <translation>Annotationsdateien</translation>
    </message>
    <message>
      <source>A folder of labelled images works too.</source>
      <translation>Auch ein Ordner mit markierten Bildern geht.</translation>
    </message>
    <message>
      <source>Or a layer of trees</source>
      <translation>Oder ein Layer mit Bäumen</translation>
    </message>
    <message>
      <source>Choose either annotation files or a layer of trees.</source>
      <translation>Wählen Sie entweder Annotationsdateien oder einen Layer mit Bäumen.</translation>
    </message>
    <message>
      <source>Areas in which that layer has every tree</source>
      <translation>Flächen, in denen dieser Layer jeden Baum enthält</translation>
    </message>
    <message>
      <source>That layer's orthophoto</source>
      <translation>Das Orthofoto dieses Layers</translation>
    </message>
    <message>
      <source>A temporary file is deleted when QGIS closes. To keep it, import it in the panel's Models tab.</source>
      <translation>Eine temporäre Datei wird beim Beenden von QGIS gelöscht. Um sie zu behalten, importieren Sie sie im Reiter Modelle.</translation>
    </message>
    <message>
      <source>Minutes to train</source>
      <translation>Minuten Training</translation>
    </message>
    <message>
      <source>Reading and exporting come on top.</source>
      <translation>Lesen und Exportieren kommen hinzu.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Zufallsstartwert</translation>
    </message>
    <message>
      <source>New model</source>
      <translation>Neues Modell</translation>
    </message>
    <message>
      <source>Trees trained on</source>
      <translation>Bäume im Training</translation>
    </message>
    <message>
      <source>Score of the starting model on held-out ground</source>
      <translation>Güte des Ausgangsmodells auf zurückgehaltener Fläche</translation>
    </message>
    <message>
      <source>Score of the new model on held-out ground</source>
      <translation>Güte des neuen Modells auf zurückgehaltener Fläche</translation>
    </message>
    <message>
      <source>Crownsight is ready.</source>
      <translation>Crownsight ist bereit.</translation>
    </message>
    <message>
      <source>CROWNSIGHT_PYTHON names {python}, which cannot run Crownsight. Correct or remove the variable.</source>
      <translation>CROWNSIGHT_PYTHON nennt {python}, das Crownsight nicht ausführen kann. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
      <source>Crownsight's libraries are not installed yet.</source>
      <translation>Die Bibliotheken von Crownsight sind noch nicht installiert.</translation>
    </message>
    <message>
      <source>The installation of Crownsight's libraries did not finish.</source>
      <translation>Die Installation der Bibliotheken von Crownsight wurde nicht abgeschlossen.</translation>
    </message>
    <message>
      <source>Crownsight's libraries are damaged.</source>
      <translation>Die Bibliotheken von Crownsight sind beschädigt.</translation>
    </message>
    <message>
      <source>Run “Set up Crownsight” (crownsight:setup) in the Processing toolbox or the panel.</source>
      <translation>Führen Sie „Crownsight einrichten“ (crownsight:setup) in den Verarbeitungswerkzeugen oder im Bedienfeld aus.</translation>
    </message>
    <message>
      <source>Setup cannot write in {folder}: {reason}. Free some space, or allow writing there.</source>
      <translation>Die Einrichtung kann nicht in {folder} schreiben: {reason}. Schaffen Sie Platz, oder erlauben Sie das Schreiben dort.</translation>
    </message>
    <message>
      <source>Waiting for another setup to finish</source>
      <translation>Warten auf das Ende einer anderen Einrichtung</translation>
    </message>
    <message>
      <source>The libraries for “{part}” are not published for this kind of computer ({system}).</source>
      <translation>Die Bibliotheken für „{part}“ gibt es für diese Art von Rechner nicht ({system}).</translation>
    </message>
    <message>
      <source>Getting the installer uv</source>
      <translation>Das Installationsprogramm uv wird geholt</translation>
    </message>
    <message>
      <source>Preparing Python</source>
      <translation>Python wird vorbereitet</translation>
    </message>
    <message>
      <source>Downloading and installing the libraries</source>
      <translation>Die Bibliotheken werden heruntergeladen und installiert</translation>
    </message>
    <message>
      <source>Testing with a real inference</source>
      <translation>Test mit einer echten Inferenz</translation>
    </message>
    <message>
      <source>Setup stopped at “{step}”. {cure} The log is {log}.</source>
      <translation>Die Einrichtung stoppte bei „{step}“. {cure} Das Protokoll ist {log}.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and try again.</source>
      <translation>Der Datenträger ist voll. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The server's certificate is not trusted. Behind a company proxy, add its certificate to the system's.</source>
      <translation>Dem Zertifikat des Servers wird nicht vertraut. Fügen Sie hinter einem Firmenproxy dessen Zertifikat denen des Systems hinzu.</translation>
    </message>
    <message>
      <source>The download failed. Check the internet connection and the proxy in QGIS's network options, and try again.</source>
      <translation>Der Download ist fehlgeschlagen. Prüfen Sie die Internetverbindung und den Proxy in den Netzwerkoptionen von QGIS, und versuchen Sie es erneut.</translation>
    </message>
    <message>
      <source>The libraries do not exist for this system, or its version is too old.</source>
      <translation>Die Bibliotheken gibt es für dieses System nicht, oder seine Version ist zu alt.</translation>
    </message>
    <message>
      <source>Try again with “Repair”.</source>
      <translation>Versuchen Sie es erneut mit „Reparieren“.</translation>
    </message>
    <message>
      <source>The download of uv does not match its checksum and was discarded. Try again, or install uv yourself.</source>
      <translation>Der Download von uv passt nicht zu seiner Prüfsumme und wurde verworfen. Versuchen Sie es erneut, oder installieren Sie uv selbst.</translation>
    </message>
    <message>
      <source>Crownsight's process ended unexpectedly (exit code {code}). If the computer ran out of memory, close other programs and try again. If it happens every time, run “Set up Crownsight” with “Repair”.</source>
      <translation>Der Prozess von Crownsight endete unerwartet (Exit-Code {code}). Falls der Speicher ausging, schließen Sie andere Programme und versuchen Sie es erneut. Geschieht es jedes Mal, führen Sie „Crownsight einrichten“ mit „Reparieren“ aus.</translation>
    </message>
    <message>
      <source>{value:.2g} trees per cell</source>
      <translation>{value:.2g} Bäume je Zelle</translation>
    </message>
    <message>
      <source>{value:g} trees/ha</source>
      <translation>{value:g} Bäume/ha</translation>
    </message>
    <message>
      <source>{value:g}% cover</source>
      <translation>{value:g} % Überschirmung</translation>
    </message>
    <message>
      <source>{value:g} m</source>
      <translation>{value:g} m</translation>
    </message>
    <message>
      <source>trees/ac</source>
      <translation>Bäume/ac</translation>
    </message>
    <message>
      <source>trees/ha</source>
      <translation>Bäume/ha</translation>
    </message>
    <message>
      <source>% cover</source>
      <translation>% Überschirmung</translation>
    </message>
    <message>
      <source>% survival</source>
      <translation>% Anwuchs</translation>
    </message>
    <message>
      <source>% stocked</source>
      <translation>% bestockt</translation>
    </message>
    <message>
      <source>trees in heights, not in imagery</source>
      <translation>Bäume in den Höhen, nicht im Bild</translation>
    </message>
    <message>
      <source>trees in imagery, not in heights</source>
      <translation>Bäume im Bild, nicht in den Höhen</translation>
    </message>
    <message>
      <source> See height_flag in {0} of the zones.</source>
      <translation> Siehe height_flag in {0} der Flächen.</translation>
    </message>
    <message>
      <source>Imagery and heights disagree: {0} ha look open but have tall heights, and {1} ha look wooded but have none.{2} If they are from different years, run again without heights.</source>
      <translation>Bild und Höhen widersprechen sich: {0} ha wirken offen, haben aber große Höhen, und {1} ha wirken bewaldet, haben aber keine.{2} Stammen sie aus verschiedenen Jahren, starten Sie erneut ohne Höhen.</translation>
    </message>
    <message>
      <source>{0} was made by a newer Crownsight. Upgrade Crownsight to use it.</source>
      <translation>{0} stammt aus einem neueren Crownsight. Aktualisieren Sie Crownsight.</translation>
    </message>
    <message>
      <source>The card of {0} is damaged ({1}). Copy or train the model again.</source>
      <translation>Die Modellkarte von {0} ist beschädigt ({1}). Kopieren oder trainieren Sie das Modell erneut.</translation>
    </message>
    <message>
      <source>tile size</source>
      <translation>Kachelgröße</translation>
    </message>
    <message>
      <source>pixel size</source>
      <translation>Pixelgröße</translation>
    </message>
    <message>
      <source>crown range</source>
      <translation>Kronengrößen</translation>
    </message>
    <message>
      <source>This job's checkpoint was damaged, and has been removed. Run it again.</source>
      <translation>Der Zwischenstand dieses Auftrags war beschädigt und wurde entfernt. Starten Sie ihn erneut.</translation>
    </message>
    <message>
      <source>Cannot write the checkpoint in {0} ({1}). Name a folder with room as --checkpoint.</source>
      <translation>Der Zwischenstand kann nicht in {0} geschrieben werden ({1}). Geben Sie mit --checkpoint einen Ordner mit freiem Platz an.</translation>
    </message>
    <message>
      <source>Cannot keep a checkpoint in {0} ({1}). Run again, or name another with --checkpoint.</source>
      <translation>In {0} kann kein Zwischenstand abgelegt werden ({1}). Starten Sie erneut, oder geben Sie mit --checkpoint einen anderen Ordner an.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {0}. Check that `dask scheduler` runs.</source>
      <translation>Unter {0} antwortet kein Dask-Scheduler. Prüfen Sie, ob `dask scheduler` läuft.</translation>
    </message>
    <message>
      <source>The scheduler at {0} has no workers. Start some with `dask worker {1}`.</source>
      <translation>Der Scheduler unter {0} hat keine Worker. Starten Sie welche mit `dask worker {1}`.</translation>
    </message>
    <message>
      <source>The cluster's workers keep dying on this job. See their logs and memory.</source>
      <translation>Die Worker des Clusters stürzen bei diesem Auftrag immer wieder ab. Prüfen Sie ihre Protokolle und ihren Speicher.</translation>
    </message>
    <message>
      <source>The scheduler at {0} went away. Start it again, and run again.</source>
      <translation>Der Scheduler unter {0} ist nicht mehr erreichbar. Starten Sie ihn und dann den Auftrag erneut.</translation>
    </message>
    <message>
      <source>{0} would be a model file. Give it the extension .onnx.</source>
      <translation>{0} wäre eine Modelldatei. Geben Sie ihr die Endung .onnx.</translation>
    </message>
    <message>
      <source>There is no model {0}. Give an .onnx file or one of: {1}.</source>
      <translation>Es gibt kein Modell {0}. Geben Sie eine .onnx-Datei an oder eines von: {1}.</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight model: it has no card. Use one that Crownsight trained.</source>
      <translation>{0} ist kein Crownsight-Modell: Die Modellkarte fehlt. Verwenden Sie ein mit Crownsight trainiertes Modell.</translation>
    </message>
    <message>
      <source>{0} is a model for `{1}`. Choose one for `{2}`.</source>
      <translation>{0} ist ein Modell für `{1}`. Wählen Sie eines für `{2}`.</translation>
    </message>
    <message>
      <source>its card has no threshold for {0}</source>
      <translation>seine Modellkarte hat keinen Schwellenwert für {0}</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, too coarse to {1} trees: {2} needs {3} m or finer. Use finer imagery.</source>
      <translation>Die Pixel des Bildes sind {0} m groß, zu grob für `{1}`: {2} braucht {3} m oder feiner. Verwenden Sie feinere Bilder.</translation>
    </message>
    <message>
      <source>{0} is over {1} GB, which no model is. Give an .onnx file.</source>
      <translation>{0} ist größer als {1} GB, das ist kein Modell. Geben Sie eine .onnx-Datei an.</translation>
    </message>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>{0} kann nicht gelesen werden: {1}.</translation>
    </message>
    <message>
      <source>{0} keeps weights in other files, which a Crownsight model never does. Use another.</source>
      <translation>{0} hält Gewichte in anderen Dateien, was ein Crownsight-Modell nie tut. Verwenden Sie ein anderes.</translation>
    </message>
    <message>
      <source>{0} is damaged or is not a model file ({1}). Copy or train the model again.</source>
      <translation>{0} ist beschädigt oder keine Modelldatei ({1}). Kopieren oder trainieren Sie das Modell erneut.</translation>
    </message>
    <message>
      <source>{0} gives a density but no points. Leave out --points, or use `detect` for trees.</source>
      <translation>{0} liefert eine Dichte, aber keine Punkte. Lassen Sie --points weg, oder verwenden Sie `detect` für Einzelbäume.</translation>
    </message>
    <message>
      <source>Finding the trees</source>
      <translation>Bäume werden gesucht</translation>
    </message>
    <message>
      <source>Running {0}</source>
      <translation>{0} läuft</translation>
    </message>
    <message>
      <source>An interrupted run had done {0}; this one went on from there.</source>
      <translation>Ein unterbrochener Lauf hatte {0} erledigt; dieser hat dort weitergemacht.</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area: all is no-data, transparent, black or white.</source>
      <translation>{0} hat im Gebiet kein gültiges Pixel: Alles ist ohne Daten, transparent, schwarz oder weiß.</translation>
    </message>
    <message>
      <source>{0} of the area has no height, and was judged from the imagery alone.</source>
      <translation>{0} des Gebiets haben keine Höhe und wurden allein nach dem Bild beurteilt.</translation>
    </message>
    <message>
      <source>The area is too large for one job: {0} takes up to {1} ha within {2} km. Run it in parts with --extent.</source>
      <translation>Das Gebiet ist für einen Auftrag zu groß: {0} schafft bis zu {1} ha innerhalb von {2} km. Bearbeiten Sie es mit --extent in Teilen.</translation>
    </message>
    <message>
      <source>Bands {0} were read, as in training. --bands names others.</source>
      <translation>Die Kanäle {0} wurden gelesen, wie im Training. Andere wählen Sie mit --bands.</translation>
    </message>
    <message>
      <source>The extent takes four numbers, xmin,ymin,xmax,ymax, with each minimum below its maximum.</source>
      <translation>Der Ausschnitt besteht aus vier Zahlen, xmin,ymin,xmax,ymax, jedes Minimum unter seinem Maximum.</translation>
    </message>
    <message>
      <source>The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.</source>
      <translation>Der Ausschnitt liegt neben dem Bild. Geben Sie xmin,ymin,xmax,ymax im KBS des Bildes an.</translation>
    </message>
    <message>
      <source>its driver or libraries did not load</source>
      <translation>Treiber oder Bibliotheken wurden nicht geladen</translation>
    </message>
    <message>
      <source>There is no device {0}. Choose auto, cpu or gpu.</source>
      <translation>Es gibt kein Gerät {0}. Wählen Sie auto, cpu oder gpu.</translation>
    </message>
    <message>
      <source>this installation has the CPU build of ONNX Runtime</source>
      <translation>diese Installation hat die CPU-Version von ONNX Runtime</translation>
    </message>
    <message>
      <source>No usable GPU was found ({0}). Use --device cpu, or install the GPU build.</source>
      <translation>Es wurde keine nutzbare GPU gefunden ({0}). Stellen Sie --device auf CPU, oder installieren Sie die GPU-Version.</translation>
    </message>
    <message>
      <source>The CPU was used because the GPU failed ({0}).</source>
      <translation>Die CPU wurde verwendet, weil die GPU versagte ({0}).</translation>
    </message>
    <message>
      <source>its inputs or outputs do not fit its card</source>
      <translation>seine Ein- oder Ausgaben passen nicht zur Modellkarte</translation>
    </message>
    <message>
      <source>its answer was not a number</source>
      <translation>das Ergebnis war keine Zahl</translation>
    </message>
    <message>
      <source>The GPU failed ({0}). Run again with --device cpu.</source>
      <translation>Die GPU hat versagt ({0}). Stellen Sie --device auf CPU, und starten Sie erneut.</translation>
    </message>
    <message>
      <source>Close other programs.</source>
      <translation>Schließen Sie andere Programme.</translation>
    </message>
    <message>
      <source>Close other programs, or use --device cpu.</source>
      <translation>Schließen Sie andere Programme, oder stellen Sie --device auf CPU.</translation>
    </message>
    <message>
      <source>There is too little memory on the {0} device for one tile. {1}</source>
      <translation>Auf dem Gerät {0} reicht der Speicher nicht für eine Kachel. {1}</translation>
    </message>
    <message>
      <source>This job needs Crownsight's '{0}' extra. Add it in the plugin's setup, or run `pip install ".[{1}]"` in Crownsight's folder.</source>
      <translation>Dieser Auftrag braucht den Crownsight-Zusatz „{0}“. Fügen Sie ihn in der Einrichtung hinzu, oder führen Sie im Ordner von Crownsight `pip install ".[{1}]"` aus.</translation>
    </message>
    <message>
      <source>{0} cannot be {1}. Give {2} to {3}.</source>
      <translation>{0} kann nicht {1} sein. Geben Sie {2} bis {3} an.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Bewertung läuft</translation>
    </message>
    <message>
      <source>Reading points</source>
      <translation>Punkte werden gelesen</translation>
    </message>
    <message>
      <source>The points span more than 200 km. Check their CRS, or run them in parts.</source>
      <translation>Die Punkte erstrecken sich über mehr als 200 km. Prüfen Sie ihr KBS, oder bearbeiten Sie sie in Teilen.</translation>
    </message>
    <message>
      <source>Every point of {0} is withheld or classed as noise. Check its classes.</source>
      <translation>Jeder Punkt von {0} ist zurückgehalten oder als Rauschen klassifiziert. Prüfen Sie die Klassen.</translation>
    </message>
    <message>
      <source>{0} points are missing</source>
      <translation>{0} Punkte fehlen</translation>
    </message>
    <message>
      <source>{0} holds no points. Give a LAS or LAZ file that does.</source>
      <translation>{0} enthält keine Punkte. Geben Sie eine LAS- oder LAZ-Datei mit Punkten an.</translation>
    </message>
    <message>
      <source>The point clouds are in different CRSs. Run each set on its own, or reproject them first.</source>
      <translation>Die Punktwolken haben verschiedene KBS. Bearbeiten Sie jede Gruppe einzeln, oder projizieren Sie sie zuerst um.</translation>
    </message>
    <message>
      <source>{0} holds no .las or .laz file. Give the folder that has the point clouds.</source>
      <translation>{0} enthält keine .las- oder .laz-Datei. Geben Sie den Ordner mit den Punktwolken an.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a point cloud ({1}). Check that the file is complete.</source>
      <translation>{0} kann nicht als Punktwolke gelesen werden ({1}). Prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
      <source>--bands takes the red, green and blue of {0}: three numbers from 1 to {1}.</source>
      <translation>--bands erwartet Rot, Grün und Blau von {0}: drei Zahlen von 1 bis {1}.</translation>
    </message>
    <message>
      <source>{0} has {1}, and trees are found in red, green and blue. Give a colour orthophoto; a height raster goes in --chm or --dsm.</source>
      <translation>{0} hat {1}, Bäume werden aber in Rot, Grün und Blau gesucht. Geben Sie ein Farborthofoto an; ein Höhenraster gehört in --chm oder --dsm.</translation>
    </message>
    <message>
      <source>no bands</source>
      <translation>keine Kanäle</translation>
    </message>
    <message>
      <source>one band</source>
      <translation>einen Kanal</translation>
    </message>
    <message>
      <source>two bands</source>
      <translation>zwei Kanäle</translation>
    </message>
    <message>
      <source>{0} does not say which of its {1} bands are red, green and blue. Name them with --bands, such as --bands 3,2,1.</source>
      <translation>{0} gibt nicht an, welche seiner {1} Kanäle Rot, Grün und Blau sind. Nennen Sie sie in --bands, etwa 3,2,1.</translation>
    </message>
    <message>
      <source>Mapping the cover</source>
      <translation>Überschirmung wird kartiert</translation>
    </message>
    <message>
      <source>{0} has no field '{1}'. Choose one of: {2}.</source>
      <translation>{0} hat kein Feld „{1}“. Wählen Sie eines von: {2}.</translation>
    </message>
    <message>
      <source>'{0}' in row {1} of the field '{2}' of {3} is not clearly a number. Write it without a unit or a thousands separator, and with a decimal point.</source>
      <translation>„{0}“ in Zeile {1} des Feldes „{2}“ von {3} ist keine eindeutige Zahl. Schreiben Sie sie ohne Einheit und Tausendertrennzeichen und mit Dezimalpunkt.</translation>
    </message>
    <message>
      <source>Tracing the gaps</source>
      <translation>Lücken werden umrissen</translation>
    </message>
    <message>
      <source>--gsd is a pixel's size in metres, at least {0}, such as 0.1 for 10 cm.</source>
      <translation>--gsd ist die Pixelgröße in Metern, mindestens {0}, etwa 0.1 für 10 cm.</translation>
    </message>
    <message>
      <source>{0} has no georeference. Give its pixel size in metres with --gsd.</source>
      <translation>{0} ist nicht georeferenziert. Geben Sie die Pixelgröße in Metern mit --gsd an.</translation>
    </message>
    <message>
      <source>--gsd was not used: the georeference gives {0} m.</source>
      <translation>--gsd wurde nicht verwendet: Die Georeferenz ergibt {0} m.</translation>
    </message>
    <message>
      <source>{0} has no CRS. Name it with --crs, or give the pixel size in metres with --gsd.</source>
      <translation>{0} hat kein KBS. Nennen Sie es mit --crs, oder geben Sie die Pixelgröße in Metern mit --gsd an.</translation>
    </message>
    <message>
      <source>The imagery has no CRS, so its map units were taken as metres. If they are not, give --crs or --gsd.</source>
      <translation>Das Bild hat kein KBS, daher wurden seine Karteneinheiten als Meter genommen. Falls das nicht stimmt, geben Sie --crs oder --gsd an.</translation>
    </message>
    <message>
      <source>The area is so large that hectares at its edge would be {0} off in this CRS. Run it in parts with --extent, or reproject it to a local CRS such as UTM.</source>
      <translation>Das Gebiet ist so groß, dass Hektarwerte am Rand in diesem KBS um {0} abwichen. Bearbeiten Sie es mit --extent in Teilen, oder projizieren Sie es in ein lokales KBS wie UTM um.</translation>
    </message>
    <message>
      <source>{0} is not a known CRS. Give a code such as EPSG:32633.</source>
      <translation>{0} ist kein bekanntes KBS. Geben Sie einen Code wie EPSG:32633 an.</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS</source>
      <translation>Die Koordinaten von {0} passen nicht zu seinem KBS</translation>
    </message>
    <message>
      <source>{0}: they are not on the Earth. Name the right one with --crs.</source>
      <translation>{0}: Sie liegen nicht auf der Erde. Nennen Sie das richtige mit --crs.</translation>
    </message>
    <message>
      <source>{0}: its pixels would be {1} m. Name the right one with --crs.</source>
      <translation>{0}: Die Pixel wären {1} m groß. Nennen Sie das richtige mit --crs.</translation>
    </message>
    <message>
      <source>{0} holds elevations ({1} to {2} m), not heights above ground. Pass it with --dsm, and a terrain model with --dtm if you have one.</source>
      <translation>{0} enthält Geländehöhen ({1} bis {2} m), keine Höhen über Grund. Geben Sie es als --dsm an, und ein Geländemodell als --dtm, falls vorhanden.</translation>
    </message>
    <message>
      <source>{0} reaches {1} m, and no tree does. If it holds elevations, pass it with --dsm. If it is in feet or centimetres, declare that as the band's unit or scale.</source>
      <translation>{0} erreicht {1} m, so hoch ist kein Baum. Enthält es Geländehöhen, geben Sie es als --dsm an. Ist es in Fuß oder Zentimetern, hinterlegen Sie das als Einheit oder Skalierung des Kanals.</translation>
    </message>
    <message>
      <source>{0} have no ground in common under the image. Check their extents and CRSs.</source>
      <translation>{0} überdecken sich unter dem Bild nicht. Prüfen Sie ihre Ausdehnung und ihr KBS.</translation>
    </message>
    <message>
      <source>{0} do not fit together: their difference runs from {1} to {2} m, and no one shift brings bare ground to zero. Check that they are not swapped and share a unit and a vertical datum, or leave out --dtm to have the ground estimated.</source>
      <translation>{0} passen nicht zusammen: Ihre Differenz reicht von {1} bis {2} m, und keine Verschiebung bringt offenen Boden auf null. Prüfen Sie, ob sie vertauscht sind und ob Einheit und Höhenbezug gleich sind, oder lassen Sie --dtm weg, damit der Boden geschätzt wird.</translation>
    </message>
    <message>
      <source>Give either --chm, or --dsm with or without --dtm, but not both.</source>
      <translation>Geben Sie entweder --chm oder --dsm (mit oder ohne --dtm) an, nicht beides.</translation>
    </message>
    <message>
      <source>A terrain model has no trees in it. Give --dsm with --dtm, or a canopy height model as --chm.</source>
      <translation>Ein Geländemodell enthält keine Bäume. Geben Sie --dsm zusammen mit --dtm an, oder --chm.</translation>
    </message>
    <message>
      <source>The canopy height model declares 0 as no-data. Those cells were taken as bare ground.</source>
      <translation>Das Kronenhöhenmodell erklärt 0 zum Leerwert. Diese Zellen wurden als offener Boden genommen.</translation>
    </message>
    <message>
      <source>The DSM {0} and the DTM {1}</source>
      <translation>Das DOM {0} und das DGM {1}</translation>
    </message>
    <message>
      <source>No bare ground shows in the DSM, so it could not be checked that the DTM shares its datum.</source>
      <translation>Im DOM ist kein offener Boden zu sehen, daher ließ sich nicht prüfen, ob das DGM denselben Höhenbezug hat.</translation>
    </message>
    <message>
      <source>{0} m higher in the DSM</source>
      <translation>im DOM {0} m höher</translation>
    </message>
    <message>
      <source>{0} m lower in the DSM</source>
      <translation>im DOM {0} m tiefer</translation>
    </message>
    <message>
      <source>Bare ground lies {0} than in the DTM, as on different vertical datums. Heights were corrected so that it reads zero.</source>
      <translation>Offener Boden liegt {0} als im DGM, wie bei verschiedenen Höhenbezügen. Die Höhen wurden so korrigiert, dass er null ergibt.</translation>
    </message>
    <message>
      <source>The ground was estimated from the DSM. Heights are left empty more than {0} m from any ground that shows in it; a terrain model (--dtm) would fill them in.</source>
      <translation>Der Boden wurde aus dem DOM geschätzt. Mehr als {0} m von sichtbarem Boden bleiben die Höhen leer; ein Geländemodell (--dtm) würde sie füllen.</translation>
    </message>
    <message>
      <source>{0} misses the image: it has only no-data there. Give heights of the same place.</source>
      <translation>{0} verfehlt das Bild: Dort hat es nur Leerwerte. Geben Sie Höhen desselben Ortes an.</translation>
    </message>
    <message>
      <source>{0} holds complex numbers. Give a colour orthophoto.</source>
      <translation>{0} enthält komplexe Zahlen. Geben Sie ein Farborthofoto an.</translation>
    </message>
    <message>
      <source>The imagery does not name its bands, so 1, 2 and 3 were taken as red, green and blue (--bands).</source>
      <translation>Das Bild benennt seine Kanäle nicht, daher wurden 1, 2 und 3 als Rot, Grün und Blau genommen (--bands).</translation>
    </message>
    <message>
      <source>{0} has no valid pixel with colour in it. Check its no-data settings and --bands.</source>
      <translation>{0} hat kein gültiges farbiges Pixel. Prüfen Sie die Leerwerte und --bands.</translation>
    </message>
    <message>
      <source>Looking at the imagery</source>
      <translation>Bild wird untersucht</translation>
    </message>
    <message>
      <source>Reading the canopy</source>
      <translation>Kronendach wird gelesen</translation>
    </message>
    <message>
      <source>{0} is not a canopy mask: it holds values other than 0, 1 and 255. Make one with `crownsight segment --mask`, or give --threshold for a canopy height model.</source>
      <translation>{0} ist keine Kronenmaske: Es enthält andere Werte als 0, 1 und 255. Erzeugen Sie eine mit `crownsight segment --mask`, oder geben Sie für ein Kronenhöhenmodell --threshold an.</translation>
    </message>
    <message>
      <source>{0} has {1} bands, and a mask has one. Make it with `crownsight segment --mask`.</source>
      <translation>{0} hat {1} Kanäle, eine Maske hat einen. Erzeugen Sie sie mit `crownsight segment --mask`.</translation>
    </message>
    <message>
      <source>The mask declares 0 as no-data, which would leave no open ground. It was read as open ground.</source>
      <translation>Die Maske erklärt 0 zum Leerwert, womit es keine offene Fläche gäbe. Der Wert wurde als offene Fläche gelesen.</translation>
    </message>
    <message>
      <source>Finding the tiles</source>
      <translation>Kacheln werden gesucht</translation>
    </message>
    <message>
      <source>an empty list</source>
      <translation>einer leeren Liste</translation>
    </message>
    <message>
      <source>There is no {0} in {1}. Give a raster file.</source>
      <translation>In {1} fehlt: {0}. Geben Sie eine Rasterdatei an.</translation>
    </message>
    <message>
      <source>height raster</source>
      <translation>Höhenraster</translation>
    </message>
    <message>
      <source>{0} holds no raster band. Leave it out.</source>
      <translation>{0} enthält keinen Rasterkanal. Lassen Sie es weg.</translation>
    </message>
    <message>
      <source>{0} is rotated or has no georeference, so it cannot join other tiles. Run it alone.</source>
      <translation>{0} ist gedreht oder nicht georeferenziert und lässt sich nicht mit anderen Kacheln verbinden. Bearbeiten Sie es allein.</translation>
    </message>
    <message>
      <source>{0} and {1} have different CRSs. Reproject one, or run them apart.</source>
      <translation>{0} und {1} haben verschiedene KBS. Projizieren Sie eines um, oder bearbeiten Sie sie getrennt.</translation>
    </message>
    <message>
      <source>{0} and {1} have different bands, types or units. Run them apart.</source>
      <translation>{0} und {1} haben verschiedene Kanäle, Datentypen oder Einheiten. Bearbeiten Sie sie getrennt.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a raster ({1}). Check that the file is there and complete.</source>
      <translation>{0} kann nicht als Raster gelesen werden ({1}). Prüfen Sie, ob die Datei vorhanden und vollständig ist.</translation>
    </message>
    <message>
      <source>{0} would be a GeoTIFF. Give it the extension .tif.</source>
      <translation>{0} wäre ein GeoTIFF. Geben Sie ihm die Endung .tif.</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room.</source>
      <translation>{0} kann nicht geschrieben werden ({1}). Prüfen Sie den freien Speicherplatz.</translation>
    </message>
    <message>
      <source>{0} is a colour picture, not heights. Give the raster with the values themselves.</source>
      <translation>{0} ist ein Farbbild, keine Höhen. Geben Sie das Raster mit den Werten selbst an.</translation>
    </message>
    <message>
      <source>{0} misses the image. Check that it shows the same place, and that its CRS is right.</source>
      <translation>{0} verfehlt das Bild. Prüfen Sie, ob es denselben Ort zeigt und sein KBS stimmt.</translation>
    </message>
    <message>
      <source>{0} has no georeference. Georeference it first.</source>
      <translation>{0} ist nicht georeferenziert. Georeferenzieren Sie es zuerst.</translation>
    </message>
    <message>
      <source>{0} has no georeference, so it cannot be laid on the image. Georeference it first.</source>
      <translation>{0} ist nicht georeferenziert und lässt sich nicht auf das Bild legen. Georeferenzieren Sie es zuerst.</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS. Assign the right one to it.</source>
      <translation>Die Koordinaten von {0} passen nicht zu seinem KBS. Weisen Sie das richtige zu.</translation>
    </message>
    <message>
      <source>{0} is a table without geometry. Give a layer of polygons or points.</source>
      <translation>{0} ist eine Tabelle ohne Geometrie. Geben Sie einen Polygon- oder Punktlayer an.</translation>
    </message>
    <message>
      <source>The extension of {0} names no single vector format. Use .gpkg.</source>
      <translation>Die Endung von {0} steht für kein eindeutiges Vektorformat. Verwenden Sie .gpkg.</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room, or use .gpkg.</source>
      <translation>{0} kann nicht geschrieben werden ({1}). Prüfen Sie den freien Speicherplatz, oder verwenden Sie .gpkg.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a vector layer ({1}). Save it again as a GeoPackage.</source>
      <translation>{0} kann nicht als Vektorlayer gelesen werden ({1}). Speichern Sie es neu als GeoPackage.</translation>
    </message>
    <message>
      <source>A layer's coordinates do not fit its CRS, {0} ({1}). Assign the right CRS and save it as a GeoPackage.</source>
      <translation>Die Koordinaten eines Layers passen nicht zu seinem KBS {0} ({1}). Weisen Sie das richtige KBS zu, und speichern Sie ihn als GeoPackage.</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Zones are stand or plot polygons.</source>
      <translation>{0} enthält keine Polygone. Bestände und Probeflächen sind Polygone.</translation>
    </message>
    <message>
      <source>No polygon of {0} touches the image. Check the layer and its CRS.</source>
      <translation>Kein Polygon von {0} berührt das Bild. Prüfen Sie den Layer und sein KBS.</translation>
    </message>
    <message>
      <source>Give reviewed plots from `crownsight check-plots` as --checks, or a crew's as --field-plots.</source>
      <translation>Geben Sie geprüfte Kontrollflächen als --checks an oder Aufnahmen aus dem Gelände als --field-plots.</translation>
    </message>
    <message>
      <source>--strata is for field plots. Check plots keep the strata that they were drawn in.</source>
      <translation>--strata gilt für Geländeaufnahmen. Kontrollflächen behalten die Straten, in denen sie gezogen wurden.</translation>
    </message>
    <message>
      <source>That leaves nothing to measure. Review the plots, and save them.</source>
      <translation>Damit bleibt nichts zu messen. Prüfen Sie die Flächen, und speichern Sie sie.</translation>
    </message>
    <message>
      <source>Writing the result</source>
      <translation>Ergebnis wird geschrieben</translation>
    </message>
    <message>
      <source>{0} was drawn over other ground than the stands of {1}. Draw new check plots.</source>
      <translation>{0} wurde auf anderer Fläche gezogen als die Bestände von {1}. Ziehen Sie neue Kontrollflächen.</translation>
    </message>
    <message>
      <source>No proposed tree was rejected and none was added. Plots drawn blind, without the model's trees, are a harder test.</source>
      <translation>Kein vorgeschlagener Baum wurde abgelehnt und keiner ergänzt. Blind gezogene Flächen ohne die Bäume des Modells sind die strengere Prüfung.</translation>
    </message>
    <message>
      <source>The count is corrected by the field plots alone, and not by the check plots.</source>
      <translation>Die Stammzahl wird nur mit den Geländeaufnahmen korrigiert, nicht mit den Kontrollflächen.</translation>
    </message>
    <message>
      <source>{0} is a {1}, and only {2} adapts. Fine-tune it with `train`.</source>
      <translation>{0} ist ein {1}, und nur {2} lässt sich anpassen. Trainieren Sie es mit `train` nach.</translation>
    </message>
    <message>
      <source>No labels of another site were given, so the model adapted on these patches alone.</source>
      <translation>Es wurden keine Markierungen eines anderen Gebiets angegeben, daher wurde das Modell nur an diesen Ausschnitten angepasst.</translation>
    </message>
    <message>
      <source>target only</source>
      <translation>nur Zielgebiet</translation>
    </message>
    <message>
      <source>There is nothing to draw. Ask for some --plots or --points.</source>
      <translation>Es gibt nichts zu ziehen. Fordern Sie --plots oder --points an.</translation>
    </message>
    <message>
      <source>Writing the plots</source>
      <translation>Flächen werden geschrieben</translation>
    </message>
    <message>
      <source>The ground holds only {0} plots, so all of it is to be reviewed.</source>
      <translation>Das Gebiet fasst nur {0} Flächen, daher ist es ganz zu prüfen.</translation>
    </message>
    <message>
      <source>--count-only gives one total for the whole image. Leave out -o, --zones and --extent.</source>
      <translation>--count-only liefert eine Summe für das ganze Bild. Lassen Sie -o, --zones und --extent weg.</translation>
    </message>
    <message>
      <source>Points are the peaks of the density raster. Name that too, with --output.</source>
      <translation>Punkte sind die Gipfel des Dichterasters. Geben Sie auch dieses mit --output an.</translation>
    </message>
    <message>
      <source>{0} does not use heights, so they had no effect on the count.</source>
      <translation>{0} verwendet keine Höhen, sie hatten daher keinen Einfluss auf die Zählung.</translation>
    </message>
    <message>
      <source>The model is damaged: its density does not fit its card. Copy or train it again.</source>
      <translation>Das Modell ist beschädigt: Seine Dichte passt nicht zur Modellkarte. Kopieren oder trainieren Sie es erneut.</translation>
    </message>
    <message>
      <source>trees per cell</source>
      <translation>Bäume je Zelle</translation>
    </message>
    <message>
      <source>{0} has no valid pixel. Check its no-data settings.</source>
      <translation>{0} hat kein gültiges Pixel. Prüfen Sie die Leerwerte.</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees, and would miss seedlings. Mark the seedlings in a few patches of your imagery, train on them (`crownsight train --model asfyolo --data LABELS -o seedlings.onnx`), and choose that model.</source>
      <translation>{0} ist ein Modell für ausgewachsene Bäume und würde Jungpflanzen übersehen. Markieren Sie die Jungpflanzen in einigen Ausschnitten Ihres Bildes, trainieren Sie damit, und wählen Sie dieses Modell.</translation>
    </message>
    <message>
      <source>{0} learnt crowns from {1} m across, and misses smaller ones.</source>
      <translation>{0} hat Kronen ab {1} m Durchmesser gelernt und übersieht kleinere.</translation>
    </message>
    <message>
      <source>{0} It does not find seedlings.</source>
      <translation>{0} Jungpflanzen findet es nicht.</translation>
    </message>
    <message>
      <source>{0} learnt with heights. Without them it may take weeds for seedlings.</source>
      <translation>{0} hat mit Höhen gelernt. Ohne sie kann es Begleitwuchs für Jungpflanzen halten.</translation>
    </message>
    <message>
      <source>The view is so wide that only its centre is prepared. Zoom in to outline crowns.</source>
      <translation>Die Ansicht ist so groß, dass nur ihre Mitte vorbereitet wird. Zoomen Sie hinein, um Kronen zu umreißen.</translation>
    </message>
    <message>
      <source>No ground is marked as reviewed, so there is nothing to score. Review a patch first.</source>
      <translation>Keine Fläche ist als geprüft markiert, daher gibt es nichts zu bewerten. Prüfen Sie zuerst einen Ausschnitt.</translation>
    </message>
    <message>
      <source>{0} has no reviewed area outside check plots. Mark some ground as reviewed, and save.</source>
      <translation>{0} hat außerhalb der Kontrollflächen keine geprüfte Fläche. Markieren Sie eine Fläche als geprüft, und speichern Sie.</translation>
    </message>
    <message>
      <source>Exporting images</source>
      <translation>Bilder werden exportiert</translation>
    </message>
    <message>
      <source>{0} plain points were exported as boxes of {1} m.</source>
      <translation>{0} einfache Punkte wurden als Rahmen von {1} m exportiert.</translation>
    </message>
    <message>
      <source>{0} would be a ZIP archive. Give it the extension .zip.</source>
      <translation>{0} wäre ein ZIP-Archiv. Geben Sie ihm die Endung .zip.</translation>
    </message>
    <message>
      <source>There is no format '{0}'. Choose one of {1}.</source>
      <translation>Es gibt kein Format „{0}“. Wählen Sie eines von {1}.</translation>
    </message>
    <message>
      <source>Give a tile size of {0} to {1} pixels.</source>
      <translation>Geben Sie eine Kachelgröße von {0} bis {1} Pixeln an.</translation>
    </message>
    <message>
      <source>Give a point size above 0 and up to 100 metres.</source>
      <translation>Geben Sie eine Punktgröße über 0 und bis 100 Meter an.</translation>
    </message>
    <message>
      <source>The resolution must be between {0} and {1} m.</source>
      <translation>Die Auflösung muss zwischen {0} und {1} m liegen.</translation>
    </message>
    <message>
      <source>Give either --dsm, with --dtm if you have one, or --points.</source>
      <translation>Geben Sie entweder --dsm an (mit --dtm, falls vorhanden) oder --points.</translation>
    </message>
    <message>
      <source>The ground was estimated where the points have no ground class. Heights are empty far from it.</source>
      <translation>Wo die Punkte keine Bodenklasse haben, wurde der Boden geschätzt. Weit davon bleiben die Höhen leer.</translation>
    </message>
    <message>
      <source>The points declare no CRS, so they were taken as metres and the result has none. Set it with --crs.</source>
      <translation>Die Punkte geben kein KBS an, daher wurden Meter angenommen, und das Ergebnis hat keines. Legen Sie es mit --crs fest.</translation>
    </message>
    <message>
      <source>Measuring heights</source>
      <translation>Höhen werden gemessen</translation>
    </message>
    <message>
      <source>No ground shows anywhere in the input, so heights above it cannot be known. Use a DSM with a terrain model (--dtm), or a point cloud with a ground class.</source>
      <translation>In der Eingabe ist nirgends Boden zu sehen, daher sind Höhen über Grund nicht bestimmbar. Verwenden Sie ein DOM mit Geländemodell (--dtm) oder eine Punktwolke mit Bodenklasse.</translation>
    </message>
    <message>
      <source>{0} is a file. An inventory is a folder: give it another name.</source>
      <translation>{0} ist eine Datei. Eine Inventur ist ein Ordner: Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>--minutes must be more than zero, and at most {0}.</source>
      <translation>--minutes muss größer als null und höchstens {0} sein.</translation>
    </message>
    <message>
      <source>--seed must not be negative.</source>
      <translation>--seed darf nicht negativ sein.</translation>
    </message>
    <message>
      <source>{0} is not one of your own models. Yours are: {1}.</source>
      <translation>{0} ist keines Ihrer eigenen Modelle. Ihre sind: {1}.</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>noch keine</translation>
    </message>
    <message>
      <source>{0} cannot name a model. Use up to 80 letters, digits, spaces and dashes.</source>
      <translation>{0} taugt nicht als Modellname. Verwenden Sie bis zu 80 Buchstaben, Ziffern, Leerzeichen und Striche.</translation>
    </message>
    <message>
      <source>{0} is the name of a shipped model. Give yours another name.</source>
      <translation>{0} ist der Name eines mitgelieferten Modells. Geben Sie Ihrem einen anderen.</translation>
    </message>
    <message>
      <source>You have a model named {0}. Choose another name, or pass --overwrite.</source>
      <translation>Sie haben schon ein Modell namens {0}. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>Cannot rename {0}: {1}. Close the programs that use it.</source>
      <translation>{0} kann nicht umbenannt werden: {1}. Schließen Sie die Programme, die es verwenden.</translation>
    </message>
    <message>
      <source>Cannot remove {0}: {1}. Close the programs that use it.</source>
      <translation>{0} kann nicht entfernt werden: {1}. Schließen Sie die Programme, die es verwenden.</translation>
    </message>
    <message>
      <source>That is outside the image. Click a crown on the image, or drag a box around one.</source>
      <translation>Das liegt außerhalb des Bildes. Klicken Sie auf eine Krone im Bild, oder ziehen Sie einen Rahmen darum.</translation>
    </message>
    <message>
      <source>The trees can come from only one of --detector, --text and --prompts. Choose one.</source>
      <translation>Die Bäume können nur aus einem von --detector, --text und --prompts kommen. Wählen Sie eines.</translation>
    </message>
    <message>
      <source>The box and text thresholds are scores. Give values above 0 and at most 1.</source>
      <translation>Die Schwellen für Rahmen und Text sind Konfidenzwerte. Geben Sie Werte über 0 und bis 1 an.</translation>
    </message>
    <message>
      <source>No crown fits between --min-area and --max-area. Give square metres, the smaller one first.</source>
      <translation>Keine Krone passt zwischen --min-area und --max-area. Geben Sie Quadratmeter an, den kleineren Wert zuerst.</translation>
    </message>
    <message>
      <source>The crown width is in metres. Give a value above 0.</source>
      <translation>Die Kronenbreite ist in Metern. Geben Sie einen Wert über 0 an.</translation>
    </message>
    <message>
      <source>No new crown was found in the area.</source>
      <translation>Im Gebiet wurde keine neue Krone gefunden.</translation>
    </message>
    <message>
      <source>Say what was planted in one way: --spacing, --planted or --planted-field. For natural regeneration, give only --replant-below.</source>
      <translation>Geben Sie die Pflanzung auf eine Art an: --spacing, --planted oder --planted-field. Für Naturverjüngung geben Sie nur --replant-below an.</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Give the planted stands.</source>
      <translation>{0} enthält keine Polygone. Geben Sie die bepflanzten Bestände an.</translation>
    </message>
    <message>
      <source>No seedling of {0} is in a stand of {1}. Check both layers and their CRS.</source>
      <translation>Keine Jungpflanze von {0} liegt in einem Bestand von {1}. Prüfen Sie beide Layer und ihr KBS.</translation>
    </message>
    <message>
      <source>The stands' coordinates do not fit their CRS. Assign the right CRS.</source>
      <translation>Die Koordinaten der Bestände passen nicht zu ihrem KBS. Weisen Sie das richtige KBS zu.</translation>
    </message>
    <message>
      <source>The layers have no CRS. Assign one, or give the metres in one map unit with --gsd.</source>
      <translation>Die Layer haben kein KBS. Weisen Sie eines zu, oder geben Sie mit --gsd die Meter je Karteneinheit an.</translation>
    </message>
    <message>
      <source>No stand touches {0}. Check the stands and their CRS.</source>
      <translation>Kein Bestand berührt {0}. Prüfen Sie die Bestände und ihr KBS.</translation>
    </message>
    <message>
      <source>{0} has no seedling of the class '{1}'. Its classes are: {2}.</source>
      <translation>{0} hat keine Jungpflanze der Klasse „{1}“. Seine Klassen sind: {2}.</translation>
    </message>
    <message>
      <source>{0} seedlings do not count, by their class: {1}.</source>
      <translation>{0} Jungpflanzen zählen wegen ihrer Klasse nicht: {1}.</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees. The seedlings that it missed look like failures here: for a young plantation, use `crownsight detect --target seedlings` with a model trained on yours.</source>
      <translation>{0} ist ein Modell für ausgewachsene Bäume. Übersehene Jungpflanzen erscheinen hier als Ausfälle: Suchen Sie in einer jungen Kultur nach Jungpflanzen, mit einem Modell, das auf Ihren trainiert ist.</translation>
    </message>
    <message>
      <source>Stands without ground to survey</source>
      <translation>Bestände ohne aufzunehmende Fläche</translation>
    </message>
    <message>
      <source>Stands without a planted density</source>
      <translation>Bestände ohne Pflanzdichte</translation>
    </message>
    <message>
      <source>Stands without any seedling, perhaps outside the imagery (--image leaves those out)</source>
      <translation>Bestände ohne jede Jungpflanze, vielleicht außerhalb des Bildes (--image lässt diese weg)</translation>
    </message>
    <message>
      <source>Stands with over 5% more seedlings than were planted, such as natural ones</source>
      <translation>Bestände mit über 5 % mehr Jungpflanzen als gepflanzt, etwa durch Naturverjüngung</translation>
    </message>
    <message>
      <source>{0}: {1} of {2}.</source>
      <translation>{0}: {1} von {2}.</translation>
    </message>
    <message>
      <source>Some stands overlap, so the totals count their shared ground twice.</source>
      <translation>Einige Bestände überlappen sich, daher zählen die Summen ihre gemeinsame Fläche doppelt.</translation>
    </message>
    <message>
      <source>{0} would be a web page. Give it the extension .html, and print it to get a PDF.</source>
      <translation>{0} wäre eine Webseite. Geben Sie ihr die Endung .html, und drucken Sie sie, um ein PDF zu erhalten.</translation>
    </message>
    <message>
      <source>Reading the inventory</source>
      <translation>Inventur wird gelesen</translation>
    </message>
    <message>
      <source>The trees were corrected after the table was made. Recompute it (stand-table), and give it as --table.</source>
      <translation>Die Bäume wurden korrigiert, nachdem die Tabelle erstellt war. Berechnen Sie sie neu, und geben Sie sie als --table an.</translation>
    </message>
    <message>
      <source>No polygon or point of {0} lies on the image. Check the layer and its CRS.</source>
      <translation>Kein Polygon und kein Punkt von {0} liegt auf dem Bild. Prüfen Sie den Layer und sein KBS.</translation>
    </message>
    <message>
      <source>{0} features are not polygons or points on the image, and were left out.</source>
      <translation>{0} Objekte sind keine Polygone oder Punkte auf dem Bild und wurden weggelassen.</translation>
    </message>
    <message>
      <source>Imagery by the National Ecological Observatory Network; labels by Weinstein et al., from DeepForest.</source>
      <translation>Bilder vom National Ecological Observatory Network; Markierungen von Weinstein et al., aus DeepForest.</translation>
    </message>
    <message>
      <source>Downloading the sample</source>
      <translation>Beispiel wird heruntergeladen</translation>
    </message>
    <message>
      <source>The sample could not be downloaded ({0}). Check your connection and proxy.</source>
      <translation>Das Beispiel konnte nicht heruntergeladen werden ({0}). Prüfen Sie Verbindung und Proxy.</translation>
    </message>
    <message>
      <source>The download is not the real {0}. Check which package index pip uses.</source>
      <translation>Der Download ist nicht das echte {0}. Prüfen Sie, welchen Paketindex pip verwendet.</translation>
    </message>
    <message>
      <source>--zones-out needs polygons to report on. Give them as --zones.</source>
      <translation>--zones-out braucht Polygone. Geben Sie sie als --zones an.</translation>
    </message>
    <message>
      <source>Name the file for the zones' figures with --zones-out.</source>
      <translation>Nennen Sie mit --zones-out die Datei für die Kennzahlen der Flächen.</translation>
    </message>
    <message>
      <source>--min-height had no effect, because there are no heights. Give --chm or --dsm.</source>
      <translation>--min-height hatte keine Wirkung, weil Höhen fehlen. Geben Sie --chm oder --dsm an.</translation>
    </message>
    <message>
      <source>Trees without height_m were left without a height. {0}</source>
      <translation>Bäume ohne height_m blieben ohne Höhe. {0}</translation>
    </message>
    <message>
      <source>{0} would be a GeoPackage. Give it the extension .gpkg.</source>
      <translation>{0} wäre ein GeoPackage. Geben Sie ihm die Endung .gpkg.</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight annotation file. Make one with preannotate or review.</source>
      <translation>{0} ist keine Crownsight-Annotationsdatei. Erzeugen Sie eine mit preannotate oder review.</translation>
    </message>
    <message>
      <source>The table '{0}' of {1} is damaged or lacks a field. Restore the file from a backup.</source>
      <translation>Die Tabelle „{0}“ von {1} ist beschädigt, oder ihr fehlt ein Feld. Stellen Sie die Datei aus einer Sicherung wieder her.</translation>
    </message>
    <message>
      <source>At {0} m, at most {1} ha of reviewed ground fit in memory. Use a part.</source>
      <translation>Bei {0} m passen höchstens {1} ha geprüfte Fläche in den Speicher. Verwenden Sie einen Teil.</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Markierungen werden gelesen</translation>
    </message>
    <message>
      <source>{0} holds no image with labels. Put NAME.geojson or NAME.xml beside each NAME.tif.</source>
      <translation>{0} enthält kein Bild mit Markierungen. Legen Sie NAME.geojson oder NAME.xml neben jede NAME.tif.</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0} ({1}). Export them again.</source>
      <translation>Die Markierungen in {0} können nicht gelesen werden ({1}). Exportieren Sie sie erneut.</translation>
    </message>
    <message>
      <source>{0} is not UTF-8 text. Save it as CSV UTF-8.</source>
      <translation>{0} ist kein UTF-8-Text. Speichern Sie es als CSV UTF-8.</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0}: {1}.</source>
      <translation>Die Markierungen in {0} können nicht gelesen werden: {1}.</translation>
    </message>
    <message>
      <source>line {0} needs a plain number in each of {1}</source>
      <translation>Zeile {0} braucht in {1} jeweils eine einfache Zahl</translation>
    </message>
    <message>
      <source>None of the labels of {0} is a point or polygon on its image. Check their CRS.</source>
      <translation>Keine Markierung von {0} ist ein Punkt oder Polygon auf seinem Bild. Prüfen Sie ihr KBS.</translation>
    </message>
    <message>
      <source>{0} does not exist. Give an annotation file, a layer of trees or a folder.</source>
      <translation>{0} existiert nicht. Geben Sie eine Annotationsdatei, einen Baumlayer oder einen Ordner an.</translation>
    </message>
    <message>
      <source>{0} is not an annotation file, so it needs --image, and --reviewed with the polygons inside which every tree is labelled.</source>
      <translation>{0} ist keine Annotationsdatei und braucht daher --image sowie --reviewed mit den Polygonen, in denen jeder Baum markiert ist.</translation>
    </message>
    <message>
      <source>{0} was drawn on {1}, which is not there. Put {2} in {3}.</source>
      <translation>{0} wurde auf {1} gezeichnet, das nicht mehr da ist. Legen Sie {2} in {3}.</translation>
    </message>
    <message>
      <source>{0} is also an input or another output. Choose another name for the output.</source>
      <translation>{0} ist auch eine Eingabe oder eine andere Ausgabe. Wählen Sie einen anderen Namen für die Ausgabe.</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}. Choose another name or folder.</source>
      <translation>{0} kann nicht geschrieben werden: {1}. Wählen Sie einen anderen Namen oder Ordner.</translation>
    </message>
    <message>
      <source>Cannot save the output ({0}). Check its disk.</source>
      <translation>Die Ausgabe kann nicht gespeichert werden ({0}). Prüfen Sie den Datenträger.</translation>
    </message>
    <message>
      <source>The output's disk is full. Free some space, or choose another disk.</source>
      <translation>Der Datenträger der Ausgabe ist voll. Schaffen Sie Platz, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>{0} is a folder. Give the output a file name.</source>
      <translation>{0} ist ein Ordner. Geben Sie der Ausgabe einen Dateinamen.</translation>
    </message>
    <message>
      <source>{0} exists. Choose another name, or pass --overwrite to replace it.</source>
      <translation>{0} existiert bereits. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>{0} is locked or read-only. Close it in other programs, or choose another name.</source>
      <translation>{0} ist gesperrt oder schreibgeschützt. Schließen Sie es in anderen Programmen, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
      <source>There is no room for {0} on its disk. Free some space, or choose another disk.</source>
      <translation>Für {0} ist auf dem Datenträger kein Platz. Schaffen Sie Platz, oder wählen Sie einen anderen.</translation>
    </message>
    <message>
      <source>Some prompts are not polygons or points on the image, and were left out.</source>
      <translation>Einige Vorgaben sind keine Polygone oder Punkte auf dem Bild und wurden weggelassen.</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area. Check its no-data settings.</source>
      <translation>{0} hat im Gebiet kein gültiges Pixel. Prüfen Sie die Leerwerte.</translation>
    </message>
    <message>
      <source>Give a folder with the config.json and model.safetensors of {0}.</source>
      <translation>Geben Sie einen Ordner mit config.json und model.safetensors von {0} an.</translation>
    </message>
    <message>
      <source>{0} does not hold {1}. {2}</source>
      <translation>{0} enthält {1} nicht. {2}</translation>
    </message>
    <message>
      <source>Cannot load {0} from {1} ({2}). {3}</source>
      <translation>{0} kann nicht aus {1} geladen werden ({2}). {3}</translation>
    </message>
    <message>
      <source>{0} lacks some weights of {1}, such as {2}. {3}</source>
      <translation>In {0} fehlen Gewichte von {1}, etwa {2}. {3}</translation>
    </message>
    <message>
      <source>{0} is not a complete checkpoint of SAM ViT-B, L or H that holds only tensors. Download Meta's sam_vit_*.pth again, or give a SAM's name or folder.</source>
      <translation>{0} ist kein vollständiger Checkpoint von SAM ViT-B, L oder H, der nur Tensoren enthält. Laden Sie Metas sam_vit_*.pth erneut herunter, oder geben Sie Namen oder Ordner eines SAM an.</translation>
    </message>
    <message>
      <source>{0} failed with exit code {1}: {2}</source>
      <translation>{0} ist mit Code {1} fehlgeschlagen: {2}</translation>
    </message>
    <message>
      <source>The text names nothing to look for. Give a phrase such as "tree".</source>
      <translation>Der Text nennt nichts, wonach gesucht werden soll. Geben Sie einen Begriff wie "tree" an.</translation>
    </message>
    <message>
      <source>{0} lacks {1}'s processor or tokenizer. Copy the whole folder.</source>
      <translation>In {0} fehlt der Prozessor oder Tokenizer von {1}. Kopieren Sie den ganzen Ordner.</translation>
    </message>
    <message>
      <source>The text is longer than {0}'s {1} tokens. Shorten it.</source>
      <translation>Der Text ist länger als die {1} Token von {0}. Kürzen Sie ihn.</translation>
    </message>
    <message>
      <source>{0} knows no word of "{1}". Give the text in English.</source>
      <translation>{0} kennt kein Wort von "{1}". Geben Sie den Text auf Englisch an.</translation>
    </message>
    <message>
      <source>Outlining crowns</source>
      <translation>Kronen werden umrissen</translation>
    </message>
    <message>
      <source>The graphs in {0} are damaged, or Crownsight did not export them. Delete that folder to have them made again, or choose another SAM.</source>
      <translation>Die Graphen in {0} sind beschädigt oder nicht von Crownsight exportiert. Löschen Sie den Ordner, damit sie neu erzeugt werden, oder wählen Sie ein anderes SAM.</translation>
    </message>
    <message>
      <source>use --device cpu</source>
      <translation>stellen Sie --device auf CPU</translation>
    </message>
    <message>
      <source>SAM failed on {0} ({1}). Free some memory, or {2}.</source>
      <translation>SAM ist auf {0} fehlgeschlagen ({1}). Geben Sie Speicher frei, oder {2}.</translation>
    </message>
    <message>
      <source>The area is too large: one job proposes crowns for up to {0} ha. Choose a part with --extent, or outline a whole forest with `segment`.</source>
      <translation>Das Gebiet ist zu groß: Ein Auftrag schlägt Kronen für bis zu {0} ha vor. Wählen Sie mit --extent einen Teil, oder umreißen Sie einen ganzen Wald mit `segment`.</translation>
    </message>
    <message>
      <source>There is no SAM {0}. Give a folder, a checkpoint or one of: {1}.</source>
      <translation>Es gibt kein SAM {0}. Geben Sie einen Ordner, einen Checkpoint oder eines von diesen an: {1}.</translation>
    </message>
    <message>
      <source>Check the connection, or give --sam a folder with its config.json and model.safetensors.</source>
      <translation>Prüfen Sie die Verbindung, oder geben Sie als --sam einen Ordner mit config.json und model.safetensors an.</translation>
    </message>
    <message>
      <source>Preparing {0}, which is needed only once</source>
      <translation>{0} wird vorbereitet, das ist nur einmal nötig</translation>
    </message>
    <message>
      <source>Use Crownsight's own detector with --detector asfyolo, or give --grounding-dino a folder with its files.</source>
      <translation>Verwenden Sie Crownsights eigenen Detektor asfyolo, oder geben Sie als --grounding-dino einen Ordner mit seinen Dateien an.</translation>
    </message>
    <message>
      <source>{0} is not a folder. {1}</source>
      <translation>{0} ist kein Ordner. {1}</translation>
    </message>
    <message>
      <source>Downloading {0} ({1} MB)</source>
      <translation>{0} wird heruntergeladen ({1} MB)</translation>
    </message>
    <message>
      <source>Cannot download {0} from Hugging Face ({1}). {2}</source>
      <translation>{0} kann nicht von Hugging Face heruntergeladen werden ({1}). {2}</translation>
    </message>
    <message>
      <source>{0} has lost its column {1}. Make the table again with `crownsight stand-table`.</source>
      <translation>In {0} fehlt die Spalte {1}. Berechnen Sie die Bestandestabelle neu.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a result of `crownsight accuracy`. Run that again.</source>
      <translation>{0} kann nicht als Ergebnis von `crownsight accuracy` gelesen werden. Führen Sie das erneut aus.</translation>
    </message>
    <message>
      <source>{0} is the check of another inventory. Run `crownsight accuracy` again to have it in the report.</source>
      <translation>{0} ist die Kontrolle einer anderen Inventur. Führen Sie `crownsight accuracy` erneut aus, um sie in den Bericht aufzunehmen.</translation>
    </message>
    <message>
      <source>{0} is not this stand table with equations. Work them out on this table again.</source>
      <translation>{0} ist nicht diese Bestandestabelle mit Gleichungen. Berechnen Sie sie auf dieser Tabelle neu.</translation>
    </message>
    <message>
      <source>{0} is not a GeoPackage from `crownsight stand-table`. Make one with that.</source>
      <translation>{0} ist kein GeoPackage aus `crownsight stand-table`. Erzeugen Sie damit eines.</translation>
    </message>
    <message>
      <source>{0} was made from another inventory than {1}. Give that one.</source>
      <translation>{0} stammt aus einer anderen Inventur als {1}. Geben Sie jene an.</translation>
    </message>
    <message>
      <source>The map has no orthophoto. {0}</source>
      <translation>Die Karte hat kein Orthofoto. {0}</translation>
    </message>
    <message>
      <source>Map of the stands</source>
      <translation>Karte der Bestände</translation>
    </message>
    <message>
      <source>Single tree</source>
      <translation>Einzelbaum</translation>
    </message>
    <message>
      <source>{0} no longer covers the stands.</source>
      <translation>{0} deckt die Bestände nicht mehr ab.</translation>
    </message>
    <message>
      <source>Drawing the map</source>
      <translation>Karte wird gezeichnet</translation>
    </message>
    <message>
      <source>{0} would be a spreadsheet. Give it the extension .xlsx or .csv.</source>
      <translation>{0} wäre eine Tabelle. Geben Sie ihr die Endung .xlsx oder .csv.</translation>
    </message>
    <message>
      <source>no imagery</source>
      <translation>fehlendem Bild</translation>
    </message>
    <message>
      <source>imagery on less than 95% of the net area</source>
      <translation>Bild auf weniger als 95 % der Nettofläche</translation>
    </message>
    <message>
      <source>detection and density counts that differ by more than a fifth</source>
      <translation>Zählungen aus Einzelbäumen und Dichte, die um mehr als ein Fünftel abweichen</translation>
    </message>
    <message>
      <source>more trees a hectare than any plot that the model was trained on</source>
      <translation>mehr Bäumen je Hektar als auf jeder Trainingsfläche des Modells</translation>
    </message>
    <message>
      <source>imagery unlike what the model was trained on</source>
      <translation>Bildern, die den Trainingsbildern des Modells nicht ähneln</translation>
    </message>
    <message>
      <source>heights that do not match the imagery</source>
      <translation>Höhen, die nicht zum Bild passen</translation>
    </message>
    <message>
      <source>Stands with {0}: {1} of {2} ({3}).</source>
      <translation>Bestände mit {0}: {1} von {2} ({3}).</translation>
    </message>
    <message>
      <source>Summing by stand</source>
      <translation>Summen je Bestand werden gebildet</translation>
    </message>
    <message>
      <source>the inventory's detector</source>
      <translation>Detektor der Inventur</translation>
    </message>
    <message>
      <source>{0} lacks {1}. Put it back, or run the inventory again.</source>
      <translation>In {0} fehlt {1}. Legen Sie es zurück, oder führen Sie die Inventur erneut aus.</translation>
    </message>
    <message>
      <source>{0} has no {1}. Give the folder that `crownsight inventory` wrote.</source>
      <translation>{0} hat keine {1}. Geben Sie den Ordner an, den die Bestandesinventur geschrieben hat.</translation>
    </message>
    <message>
      <source>{0} is damaged, or is from another version. Run the inventory again.</source>
      <translation>{0} ist beschädigt oder stammt aus einer anderen Version. Führen Sie die Inventur erneut aus.</translation>
    </message>
    <message>
      <source>{0} holds lines or points, which have no area to exclude. Buffer them into polygons.</source>
      <translation>{0} enthält Linien oder Punkte, die keine Fläche haben. Puffern Sie sie zu Polygonen.</translation>
    </message>
    <message>
      <source>Reading the trees</source>
      <translation>Bäume werden gelesen</translation>
    </message>
    <message>
      <source>No tree of {0} lies on the inventory's imagery. Check the layer and its CRS.</source>
      <translation>Kein Baum von {0} liegt auf dem Bild der Inventur. Prüfen Sie den Layer und sein KBS.</translation>
    </message>
    <message>
      <source>The field {0} of {1} holds text. Make it a number field, in metres.</source>
      <translation>Das Feld {0} von {1} enthält Text. Machen Sie daraus ein Zahlenfeld in Metern.</translation>
    </message>
    <message>
      <source>check plots</source>
      <translation>Kontrollflächen</translation>
    </message>
    <message>
      <source>No field plot lies in an imaged stand. Check their coordinates, and name their CRS (--crs).</source>
      <translation>Keine Geländeaufnahme liegt in einem Bestand mit Bild. Prüfen Sie die Koordinaten, und nennen Sie ihr KBS (--crs).</translation>
    </message>
    <message>
      <source>Field plots outside the stands or partly off the imagery do not count: {0}.</source>
      <translation>Geländeaufnahmen außerhalb der Bestände oder teils außerhalb des Bildes zählen nicht: {0}.</translation>
    </message>
    <message>
      <source>field plots</source>
      <translation>Geländeaufnahmen</translation>
    </message>
    <message>
      <source>cover points</source>
      <translation>Überschirmungspunkte</translation>
    </message>
    <message>
      <source>With fewer than {0} plots, the interval is only a rough guide.</source>
      <translation>Bei weniger als {0} Flächen ist das Intervall nur ein grober Anhalt.</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are on ground used in training, and do not count.</source>
      <translation>{2}: {0} von {1} liegen auf Trainingsflächen und zählen nicht.</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are not finished, and do not count.</source>
      <translation>{2}: {0} von {1} sind nicht fertig und zählen nicht.</translation>
    </message>
    <message>
      <source>The {0} give no estimate: each stratum needs {1}, and these have fewer: {2}. Finish more, or use fewer strata.</source>
      <translation>Die {0} ergeben keine Schätzung: Jedes Stratum braucht {1}, und diese haben weniger: {2}. Schließen Sie mehr ab, oder verwenden Sie weniger Straten.</translation>
    </message>
    <message>
      <source>All the ground was used in training, so none is left to check. Check other imagery.</source>
      <translation>Die ganze Fläche wurde zum Training verwendet, zum Kontrollieren bleibt nichts. Kontrollieren Sie andere Bilder.</translation>
    </message>
    <message>
      <source>{0} holds no random draw. Patches that you or a model's doubt chose cannot measure accuracy: draw plots with `crownsight check-plots`, and review those.</source>
      <translation>{0} enthält keine Zufallsauswahl. Von Ihnen oder nach Unsicherheit des Modells gewählte Ausschnitte können die Genauigkeit nicht messen: Ziehen Sie Kontrollflächen, und prüfen Sie diese.</translation>
    </message>
    <message>
      <source>{0} has no field '{1}' (it has {2}). {3}</source>
      <translation>{0} hat kein Feld „{1}“ (vorhanden: {2}). {3}</translation>
    </message>
    <message>
      <source>Name the field of counts with --count-field.</source>
      <translation>Nennen Sie das Feld der Stammzahlen mit --count-field.</translation>
    </message>
    <message>
      <source>Give each plot's centre as x and y.</source>
      <translation>Geben Sie den Mittelpunkt jeder Fläche als x und y an.</translation>
    </message>
    <message>
      <source>Add it, or give one for all plots with --radius.</source>
      <translation>Ergänzen Sie es, oder geben Sie mit --radius einen Wert für alle Flächen an.</translation>
    </message>
    <message>
      <source>The field '{0}' of {1} may be in feet or metres. Name it radius_ft or radius_m.</source>
      <translation>Das Feld „{0}“ von {1} kann in Fuß oder Metern sein. Nennen Sie es radius_ft oder radius_m.</translation>
    </message>
    <message>
      <source>has no centre</source>
      <translation>hat keinen Mittelpunkt</translation>
    </message>
    <message>
      <source>has no count of 0 or more. Write 0 for a plot without trees</source>
      <translation>hat keine Stammzahl von 0 oder mehr. Schreiben Sie 0 für eine Fläche ohne Bäume</translation>
    </message>
    <message>
      <source>has no radius from {0} to {1} m</source>
      <translation>hat keinen Radius von {0} bis {1} m</translation>
    </message>
    <message>
      <source>In {0}, the row of plot “{1}” {2}. Correct it, or remove it.</source>
      <translation>In {0}: Die Zeile der Fläche „{1}“ {2}. Korrigieren oder entfernen Sie sie.</translation>
    </message>
    <message>
      <source>Several rows of {0} have the same centre. Give one row a plot, with all its trees.</source>
      <translation>Mehrere Zeilen von {0} haben denselben Mittelpunkt. Geben Sie eine Zeile je Fläche an, mit allen ihren Bäumen.</translation>
    </message>
    <message>
      <source>Cannot read {0} ({1}). Save it as CSV UTF-8, or as a GeoPackage.</source>
      <translation>{0} kann nicht gelesen werden ({1}). Speichern Sie es als CSV UTF-8 oder als GeoPackage.</translation>
    </message>
    <message>
      <source>A row of {0} is longer than its header. Use decimal points, or separate by semicolons.</source>
      <translation>Eine Zeile von {0} ist länger als die Kopfzeile. Verwenden Sie Dezimalpunkte, oder trennen Sie mit Semikolons.</translation>
    </message>
    <message>
      <source>Tracing the ground</source>
      <translation>Fläche wird umrissen</translation>
    </message>
    <message>
      <source>{0} was edited, and a check is of the model's own result. Run the inventory again into another folder, and give that.</source>
      <translation>{0} wurde bearbeitet, kontrolliert wird aber das eigene Ergebnis des Modells. Führen Sie die Inventur erneut in einen anderen Ordner aus, und geben Sie diesen an.</translation>
    </message>
    <message>
      <source>The area holds more than {0} plots of that size. Give a larger --side.</source>
      <translation>Das Gebiet fasst mehr als {0} Flächen dieser Größe. Vergrößern Sie --side.</translation>
    </message>
    <message>
      <source>Each stratum needs {0}, so {1} must be at least {2}. Ask for that many, or stratify by a field with fewer values.</source>
      <translation>Jedes Stratum braucht {0}, daher muss {1} mindestens {2} sein. Fordern Sie so viele an, oder stratifizieren Sie nach einem Feld mit weniger Werten.</translation>
    </message>
    <message>
      <source>sq ft</source>
      <translation>ft²</translation>
    </message>
    <message>
      <source>an acre</source>
      <translation>je Acre</translation>
    </message>
    <message>
      <source>The planted density</source>
      <translation>Die Pflanzdichte</translation>
    </message>
    <message>
      <source>--spacing is one distance, or two such as 3,2.</source>
      <translation>--spacing ist ein Abstand oder zwei, etwa 3,2.</translation>
    </message>
    <message>
      <source>The model counted {0} trees. Corrected by {1} {2}, there are {3} (95% interval {4} to {5}).</source>
      <translation>Das Modell hat {0} Bäume gezählt. Korrigiert mit {1} {2} sind es {3} (95-%-Intervall {4} bis {5}).</translation>
    </message>
    <message>
      <source>{0} too high</source>
      <translation>um {0} zu hoch</translation>
    </message>
    <message>
      <source>{0} too low</source>
      <translation>um {0} zu niedrig</translation>
    </message>
    <message>
      <source>The model's count is {0}.</source>
      <translation>Die Zählung des Modells ist {0}.</translation>
    </message>
    <message>
      <source>The model's count is {0}, which chance alone could explain.</source>
      <translation>Die Zählung des Modells ist {0}, was allein Zufall sein kann.</translation>
    </message>
    <message>
      <source>On a plot of {0} trees, it is off by {1} on average.</source>
      <translation>Auf einer Fläche mit {0} Bäumen liegt es im Mittel um {1} daneben.</translation>
    </message>
    <message>
      <source>The corrected total is of the trees that the crew counted, which may include some hidden from above. It holds if the plots were placed at random or on a grid.</source>
      <translation>Die korrigierte Summe gilt für die im Gelände gezählten Bäume, darunter vielleicht von oben unsichtbare. Sie gilt, wenn die Flächen zufällig oder im Raster lagen.</translation>
    </message>
    <message>
      <source>The model mapped {0} canopy cover, and agrees with {1} of {2} random points. Corrected by them, the cover is {3} (95% interval {4} to {5}).</source>
      <translation>Das Modell hat {0} Überschirmung kartiert und stimmt mit {1} von {2} Zufallspunkten überein. Damit korrigiert beträgt die Überschirmung {3} (95-%-Intervall {4} bis {5}).</translation>
    </message>
    <message>
      <source>Spacing the seedlings</source>
      <translation>Abstände der Jungpflanzen werden geprüft</translation>
    </message>
    <message>
      <source>No stand of {0} has imagery, so there is nothing to check.</source>
      <translation>Kein Bestand von {0} hat ein Bild, daher gibt es nichts zu kontrollieren.</translation>
    </message>
    <message>
      <source>On held-out ground the {0} is {1}. No earlier model compares.</source>
      <translation>Auf zurückgehaltener Fläche beträgt {0} {1}. Es gibt kein vergleichbares früheres Modell.</translation>
    </message>
    <message>
      <source>The new model is better.</source>
      <translation>Das neue Modell ist besser.</translation>
    </message>
    <message>
      <source>The new model is not better: keep {0}, or review more.</source>
      <translation>Das neue Modell ist nicht besser: Behalten Sie {0}, oder prüfen Sie mehr.</translation>
    </message>
    <message>
      <source>On held-out ground the {0} went from {1} to {2}. {3}</source>
      <translation>Auf zurückgehaltener Fläche ging {0} von {1} auf {2}. {3}</translation>
    </message>
    <message>
      <source>The weights in {0} do not fit a {1}. Start from another model.</source>
      <translation>Die Gewichte in {0} passen nicht zu einem {1}. Beginnen Sie mit einem anderen Modell.</translation>
    </message>
    <message>
      <source>Only {0} of the exported '{1}' agrees with PyTorch.</source>
      <translation>Nur {0} des exportierten „{1}“ stimmen mit PyTorch überein.</translation>
    </message>
    <message>
      <source>ImageNet weights</source>
      <translation>ImageNet-Gewichte</translation>
    </message>
    <message>
      <source>Exporting the model</source>
      <translation>Modell wird exportiert</translation>
    </message>
    <message>
      <source>The starting model was trained on all of this ground, which leaves none to compare on. Review another patch, or start from a shipped model.</source>
      <translation>Das Ausgangsmodell wurde auf dieser ganzen Fläche trainiert, zum Vergleichen bleibt nichts. Prüfen Sie einen weiteren Ausschnitt, oder beginnen Sie mit einem mitgelieferten Modell.</translation>
    </message>
    <message>
      <source>All the trees stand in one spot, which leaves none to validate on. Review a second patch.</source>
      <translation>Alle Bäume stehen an einer Stelle, zum Validieren bleibt nichts. Prüfen Sie einen zweiten Ausschnitt.</translation>
    </message>
    <message>
      <source>the user's own labels</source>
      <translation>eigene Markierungen</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Training läuft</translation>
    </message>
    <message>
      <source>Training diverged. Check the labels and heights, or start from another model.</source>
      <translation>Das Training ist divergiert. Prüfen Sie Markierungen und Höhen, oder beginnen Sie mit einem anderen Modell.</translation>
    </message>
    <message>
      <source>The reviewed areas hold {0} trees, and training needs at least {1}. Label {2} more, and mark their ground as reviewed.</source>
      <translation>Die geprüften Flächen enthalten {0} Bäume, das Training braucht mindestens {1}. Markieren Sie {2} weitere, und kennzeichnen Sie deren Fläche als geprüft.</translation>
    </message>
    <message>
      <source>The labels of the other site hold no tree on reviewed ground. Leave out --source.</source>
      <translation>Die Markierungen des anderen Gebiets enthalten keinen Baum auf geprüfter Fläche. Lassen Sie --source weg.</translation>
    </message>
    <message>
      <source>The labels have {0} classes, more than {1}. Check their class field.</source>
      <translation>Die Markierungen haben {0} Klassen, mehr als {1}. Prüfen Sie das Klassenfeld.</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, and {1} needs {2} m or finer. For counts on imagery of up to 1 m, start from adatreeformer.</source>
      <translation>Die Pixel des Bildes sind {0} m groß, und {1} braucht {2} m oder feiner. Für Zählungen auf Bildern bis 1 m beginnen Sie mit adatreeformer.</translation>
    </message>
    <message>
      <source>Cannot download the backbone's ImageNet weights ({0}). Go online, or start from a trained model.</source>
      <translation>Die ImageNet-Gewichte des Backbones können nicht heruntergeladen werden ({0}). Gehen Sie online, oder beginnen Sie mit einem trainierten Modell.</translation>
    </message>
    <message>
      <source>{0} is of a kind that this Crownsight cannot train. Start from another model.</source>
      <translation>{0} ist von einer Art, die dieses Crownsight nicht trainieren kann. Beginnen Sie mit einem anderen Modell.</translation>
    </message>
    <message>
      <source>{0} has the preset {1}. Leave --preset out to go on from it.</source>
      <translation>{0} hat die Voreinstellung {1}. Lassen Sie --preset weg, um damit fortzufahren.</translation>
    </message>
  </context>
</TS>
