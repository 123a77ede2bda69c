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
  </context>
</TS>
