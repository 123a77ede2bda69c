<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="es" sourcelanguage="en">
  <!-- Machine translation. No native speaker has checked it. -->
  <context>
    <name>Crownsight</name>
    <message>
      <source>Drag a rectangle over the image.</source>
      <translation>Arrastre un rectángulo sobre la imagen.</translation>
    </message>
    <message>
      <source>Mark as reviewed</source>
      <translation>Marcar como revisado</translation>
    </message>
    <message>
      <source>Mark as not reviewed</source>
      <translation>Marcar como no revisado</translation>
    </message>
    <message>
      <source>Finish patch</source>
      <translation>Terminar sector</translation>
    </message>
    <message>
      <source>Choose a tool.</source>
      <translation>Elija una herramienta.</translation>
    </message>
    <message>
      <source>Click a tree to accept it, right-click to reject it. Drag to select several.</source>
      <translation>Clic en un árbol para aceptarlo, clic derecho para rechazarlo. Arrastre para seleccionar varios.</translation>
    </message>
    <message>
      <source>Click a tree or drag a box round it. Shift-click adds to its crown, right-click takes away.</source>
      <translation>Haga clic en un árbol o arrastre un recuadro a su alrededor. Mayús+clic amplía su copa, clic derecho la reduce.</translation>
    </message>
    <message>
      <source>Drag round a crown, or click its corners and right-click to finish.</source>
      <translation>Arrastre alrededor de una copa, o haga clic en sus vértices y clic derecho para terminar.</translation>
    </message>
    <message>
      <source>Drag across a crown to split it.</source>
      <translation>Arrastre a través de una copa para dividirla.</translation>
    </message>
    <message>
      <source>Drag from one crown into another to merge them.</source>
      <translation>Arrastre de una copa a otra para unirlas.</translation>
    </message>
    <message>
      <source>Click to count a tree, right-click to reject it.</source>
      <translation>Clic para contar un árbol, clic derecho para rechazarlo.</translation>
    </message>
    <message>
      <source>Drag over ground where every tree is marked. Right-click takes an area back.</source>
      <translation>Arrastre sobre el terreno donde todos los árboles están marcados. Clic derecho retira un área.</translation>
    </message>
    <message>
      <source>Judge</source>
      <translation>Evaluar</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Añadir</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Dibujar</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>Dividir</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>Unir</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Punto</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Área</translation>
    </message>
    <message>
      <source>Accept the tree under the pointer, or the selected ones.</source>
      <translation>Aceptar el árbol bajo el puntero, o los seleccionados.</translation>
    </message>
    <message>
      <source>Reject the tree under the pointer, or the selected ones.</source>
      <translation>Rechazar el árbol bajo el puntero, o los seleccionados.</translation>
    </message>
    <message>
      <source>Accept every proposal in view.</source>
      <translation>Aceptar todas las propuestas a la vista.</translation>
    </message>
    <message>
      <source>Give this class to the tree under the pointer, or to the selected ones.</source>
      <translation>Dar esta clase al árbol bajo el puntero, o a los seleccionados.</translation>
    </message>
    <message>
      <source>Go to the next unreviewed patch, least certain first.</source>
      <translation>Ir al siguiente sector sin revisar, primero el más dudoso.</translation>
    </message>
    <message>
      <source>Accept what is still proposed in this patch, mark it as reviewed, and go to the next.</source>
      <translation>Aceptar lo que sigue propuesto en este sector, marcarlo como revisado e ir al siguiente.</translation>
    </message>
    <message>
      <source>Hide the outlines, or show them again.</source>
      <translation>Ocultar los contornos, o volver a mostrarlos.</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceptar</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Rechazar</translation>
    </message>
    <message>
      <source>Accept in view</source>
      <translation>Aceptar visibles</translation>
    </message>
    <message>
      <source>Set class</source>
      <translation>Asignar clase</translation>
    </message>
    <message>
      <source>Next patch</source>
      <translation>Siguiente sector</translation>
    </message>
    <message>
      <source>Patch done</source>
      <translation>Sector listo</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Deshacer</translation>
    </message>
    <message>
      <source>Undo the last gesture.</source>
      <translation>Deshacer el último gesto.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Rehacer</translation>
    </message>
    <message>
      <source>Redo it.</source>
      <translation>Rehacerlo.</translation>
    </message>
    <message>
      <source>Recover unsaved edits</source>
      <translation>Recuperar ediciones sin guardar</translation>
    </message>
    <message>
      <source>{file} was not saved, and your edits are still open. QGIS says: {errors}</source>
      <translation>{file} no se guardó y sus ediciones siguen abiertas. QGIS dice: {errors}</translation>
    </message>
    <message>
      <source>That is outside the image of {file}.</source>
      <translation>Eso queda fuera de la imagen de {file}.</translation>
    </message>
    <message>
      <source>Edits are not protected against a crash: {reason}. Save them now.</source>
      <translation>Las ediciones no están protegidas ante un cierre inesperado: {reason}. Guárdelas ahora.</translation>
    </message>
    <message>
      <source>{file} is being reviewed in another QGIS. Close it there. If none is running, delete {file}.lock.</source>
      <translation>{file} se está revisando en otro QGIS. Ciérrelo allí. Si no hay otro abierto, borre {file}.lock.</translation>
    </message>
    <message>
      <source>The folder of {file} is read-only. Copy the file to another folder.</source>
      <translation>La carpeta de {file} es de solo lectura. Copie el archivo a otra carpeta.</translation>
    </message>
    <message>
      <source>Add point</source>
      <translation>Añadir punto</translation>
    </message>
    <message>
      <source>Judge cover point</source>
      <translation>Evaluar punto de cobertura</translation>
    </message>
    <message>
      <source>Refine crown</source>
      <translation>Ajustar copa</translation>
    </message>
    <message>
      <source>Add crown</source>
      <translation>Añadir copa</translation>
    </message>
    <message>
      <source>Split crown</source>
      <translation>Dividir copa</translation>
    </message>
    <message>
      <source>Merge crowns</source>
      <translation>Unir copas</translation>
    </message>
    <message>
      <source>QGIS cannot change the layer “{name}”. Check that its file is not read-only.</source>
      <translation>QGIS no puede modificar la capa «{name}». Compruebe que su archivo no sea de solo lectura.</translation>
    </message>
    <message>
      <source>{file}: reviewed areas</source>
      <translation>{file}: áreas revisadas</translation>
    </message>
    <message>
      <source>{file}: crowns</source>
      <translation>{file}: copas</translation>
    </message>
    <message>
      <source>{file}: points</source>
      <translation>{file}: puntos</translation>
    </message>
    <message>
      <source>{file}: cover points</source>
      <translation>{file}: puntos de cobertura</translation>
    </message>
    <message>
      <source>Propose crowns</source>
      <translation>Proponer copas</translation>
    </message>
    <message>
      <source>{file} holds more than {n} proposals. Open it by itself, or propose crowns in a smaller area.</source>
      <translation>{file} contiene más de {n} propuestas. Ábralo por separado, o proponga copas en un área menor.</translation>
    </message>
    <message>
      <source>Starting SAM…</source>
      <translation>Iniciando SAM…</translation>
    </message>
    <message>
      <source>SAM is reading the view: {ready} of {tiles}</source>
      <translation>SAM está leyendo la vista: {ready} de {tiles}</translation>
    </message>
    <message>
      <source>New proposals: {n}</source>
      <translation>Propuestas nuevas: {n}</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Guardar</translation>
    </message>
    <message>
      <source>Save the edits. They can then not be undone.</source>
      <translation>Guardar las ediciones. Después no se podrán deshacer.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Entrenar</translation>
    </message>
    <message>
      <source>Save, and train on the reviewed ground.</source>
      <translation>Guardar y entrenar con el terreno revisado.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Save, and export the labels.</source>
      <translation>Guardar y exportar las etiquetas.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Cerrar</translation>
    </message>
    <message>
      <source>Save and close the file.</source>
      <translation>Guardar y cerrar el archivo.</translation>
    </message>
    <message>
      <source>SAM…</source>
      <translation>SAM…</translation>
    </message>
    <message>
      <source>Choose the SAM that outlines crowns.</source>
      <translation>Elegir el SAM que delinea las copas.</translation>
    </message>
    <message>
      <source>Opening {file}…</source>
      <translation>Abriendo {file}…</translation>
    </message>
    <message>
      <source>Recovered unsaved edits: {n}</source>
      <translation>Ediciones sin guardar recuperadas: {n}</translation>
    </message>
    <message>
      <source>A name, a folder of weights, or one of Meta's .pth files:</source>
      <translation>Un nombre, una carpeta de pesos o un archivo .pth de Meta:</translation>
    </message>
    <message>
      <source>SAM model</source>
      <translation>Modelo SAM</translation>
    </message>
    <message>
      <source>Check plot {name}</source>
      <translation>Parcela de control {name}</translation>
    </message>
    <message>
      <source>Cover point {number}</source>
      <translation>Punto de cobertura {number}</translation>
    </message>
    <message>
      <source>Patch in row {row}, column {column}</source>
      <translation>Sector de la fila {row}, columna {column}</translation>
    </message>
    <message>
      <source>Accepted: {n}</source>
      <translation>Aceptados: {n}</translation>
    </message>
    <message>
      <source>That is more than {n} trees. Zoom in.</source>
      <translation>Son más de {n} árboles. Acerque el mapa.</translation>
    </message>
    <message>
      <source>The whole sample is reviewed. Save it.</source>
      <translation>Toda la muestra está revisada. Guárdela.</translation>
    </message>
    <message>
      <source>The whole image is reviewed.</source>
      <translation>Toda la imagen está revisada.</translation>
    </message>
    <message>
      <source>Undone: {step}</source>
      <translation>Deshecho: {step}</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>Nada que deshacer.</translation>
    </message>
    <message>
      <source>Redone: {step}</source>
      <translation>Rehecho: {step}</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>Nada que rehacer.</translation>
    </message>
    <message>
      <source>Point at a tree, or select some first.</source>
      <translation>Apunte a un árbol, o seleccione algunos primero.</translation>
    </message>
    <message>
      <source>{patch}. Is a tree's crown at the centre of the ring? Press Y for yes, X for no.</source>
      <translation>{patch}. ¿Hay una copa en el centro del anillo? Pulse Y para sí, X para no.</translation>
    </message>
    <message>
      <source>{patch}. Mark every tree whose centre is inside, then press Enter.</source>
      <translation>{patch}. Marque cada árbol cuyo centro esté dentro y pulse Intro.</translation>
    </message>
    <message>
      <source>{patch}. Correct it, then press Enter.</source>
      <translation>{patch}. Corríjalo y pulse Intro.</translation>
    </message>
    <message>
      <source>Click the crown to refine first.</source>
      <translation>Haga clic primero en la copa que quiere ajustar.</translation>
    </message>
    <message>
      <source>SAM sees no crown there. Drag a box round it, or draw it.</source>
      <translation>SAM no ve ninguna copa ahí. Arrastre un recuadro a su alrededor, o dibújela.</translation>
    </message>
    <message>
      <source>The crown has changed meanwhile. Click again.</source>
      <translation>La copa ha cambiado entretanto. Haga clic de nuevo.</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>Propuesto</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Aceptado</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Rechazado</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Revisado</translation>
    </message>
    <message>
      <source>Reviewed check plot</source>
      <translation>Parcela de control revisada</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>Por revisar</translation>
    </message>
    <message>
      <source>Canopy</source>
      <translation>Dosel</translation>
    </message>
    <message>
      <source>No canopy</source>
      <translation>Sin dosel</translation>
    </message>
    <message>
      <source>To judge</source>
      <translation>Por evaluar</translation>
    </message>
    <message>
      <source>Plots: {done} of {all}</source>
      <translation>Parcelas: {done} de {all}</translation>
    </message>
    <message>
      <source>Cover points: {done} of {all}</source>
      <translation>Puntos de cobertura: {done} de {all}</translation>
    </message>
    <message>
      <source>Reviewed: {done:.2f} of {all:.2f} ha</source>
      <translation>Revisado: {done:.2f} de {all:.2f} ha</translation>
    </message>
    <message>
      <source>Accepted: {accepted} · Proposed: {proposed} · Rejected: {rejected}</source>
      <translation>Aceptados: {accepted} · Propuestos: {proposed} · Rechazados: {rejected}</translation>
    </message>
    <message>
      <source>An outline needs at least three corners.</source>
      <translation>Un contorno necesita al menos tres vértices.</translation>
    </message>
    <message>
      <source>That tree is marked already, and is accepted.</source>
      <translation>Ese árbol ya está marcado y aceptado.</translation>
    </message>
    <message>
      <source>Still proposed there: {n}. Training skips their ground until you accept or reject them.</source>
      <translation>Aún propuestos ahí: {n}. El entrenamiento omite su terreno hasta que los acepte o rechace.</translation>
    </message>
    <message>
      <source>The class of new trees. Type a name to start another class.</source>
      <translation>La clase de los árboles nuevos. Escriba un nombre para crear otra clase.</translation>
    </message>
    <message>
      <source>Press N to go to the first patch.</source>
      <translation>Pulse N para ir al primer sector.</translation>
    </message>
    <message>
      <source>Cannot write {path} ({reason}). Close it in other programs, or choose another name.</source>
      <translation>No se puede escribir {path} ({reason}). Ciérrelo en otros programas, o elija otro nombre.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>The stands have no field “{field}”. Choose one of: {fields}.</source>
      <translation>Los rodales no tienen el campo «{field}». Elija uno de: {fields}.</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>Rodal</translation>
    </message>
    <message>
      <source>Net area</source>
      <translation>Superficie neta</translation>
    </message>
    <message>
      <source>Imaged</source>
      <translation>Con imagen</translation>
    </message>
    <message>
      <source>Visible trees</source>
      <translation>Árboles visibles</translation>
    </message>
    <message>
      <source>Stocking</source>
      <translation>Densidad</translation>
    </message>
    <message>
      <source>Canopy cover</source>
      <translation>Cobertura del dosel</translation>
    </message>
    <message>
      <source>Mean spacing</source>
      <translation>Espaciamiento medio</translation>
    </message>
    <message>
      <source>Mean crown width</source>
      <translation>Ancho medio de copa</translation>
    </message>
    <message>
      <source>Mean height</source>
      <translation>Altura media</translation>
    </message>
    <message>
      <source>Top height</source>
      <translation>Altura dominante</translation>
    </message>
    <message>
      <source>Mean diameter</source>
      <translation>Diámetro medio</translation>
    </message>
    <message>
      <source>Basal area</source>
      <translation>Área basal</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volumen</translation>
    </message>
    <message>
      <source>It has no imagery.</source>
      <translation>No tiene imagen.</translation>
    </message>
    <message>
      <source>Less than 95% of it has imagery.</source>
      <translation>Menos del 95 % tiene imagen.</translation>
    </message>
    <message>
      <source>Its two counts differ by more than a fifth.</source>
      <translation>Sus dos conteos difieren en más de un quinto.</translation>
    </message>
    <message>
      <source>It is denser than any plot that the model was trained on.</source>
      <translation>Es más denso que cualquier parcela con la que se entrenó el modelo.</translation>
    </message>
    <message>
      <source>Its imagery is unlike what the model was trained on.</source>
      <translation>Su imagen no se parece a las del entrenamiento del modelo.</translation>
    </message>
    <message>
      <source>Its heights do not match the imagery.</source>
      <translation>Sus alturas no concuerdan con la imagen.</translation>
    </message>
    <message>
      <source>Check this stand.</source>
      <translation>Compruebe este rodal.</translation>
    </message>
    <message>
      <source>{folder} has no readable inventory.json. Choose the folder that “Stand inventory” wrote.</source>
      <translation>{folder} no tiene un inventory.json legible. Elija la carpeta que escribió «Inventario de rodales».</translation>
    </message>
    <message>
      <source>“{layer}” is not a Crownsight stand table.</source>
      <translation>«{layer}» no es una tabla de rodales de Crownsight.</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>Rodales</translation>
    </message>
    <message>
      <source>Other ground</source>
      <translation>Otro terreno</translation>
    </message>
    <message>
      <source>Locator</source>
      <translation>Localizador</translation>
    </message>
    <message>
      <source>Tree tops</source>
      <translation>Ápices</translation>
    </message>
    <message>
      <source>Ground to leave out</source>
      <translation>Terreno excluido</translation>
    </message>
    <message>
      <source>Canopy mask</source>
      <translation>Máscara del dosel</translation>
    </message>
    <message>
      <source>{title}: atlas</source>
      <translation>{title}: atlas</translation>
    </message>
    <message>
      <source>North is up. Dots are single trees, and hatched ground is left out.</source>
      <translation>El norte está arriba. Los puntos son árboles y el terreno rayado queda excluido.</translation>
    </message>
    <message>
      <source>Trees visible from above, counted by Crownsight {version} on {date}.</source>
      <translation>Árboles visibles desde arriba, contados por Crownsight {version} el {date}.</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>Probar el ejemplo</translation>
    </message>
    <message>
      <source>It downloads 21 MB, once.</source>
      <translation>Descarga 21 MB, una sola vez.</translation>
    </message>
    <message>
      <source>Add an orthophoto to the project, or start with a sample.</source>
      <translation>Añada una ortofoto al proyecto, o empiece con un ejemplo.</translation>
    </message>
    <message>
      <source>Seedlings need a model trained on your own imagery. Mark 40 or more of them, then train it.</source>
      <translation>Las plántulas necesitan un modelo entrenado con sus propias imágenes. Marque 40 o más y entrénelo.</translation>
    </message>
    <message>
      <source>Mark seedlings</source>
      <translation>Marcar plántulas</translation>
    </message>
    <message>
      <source>Try the job on the map view, and keep no files.</source>
      <translation>Probar la tarea en la vista del mapa, sin guardar archivos.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Vista previa</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Ejecutar</translation>
    </message>
    <message>
      <source>Open this job's Processing dialog, with all its options.</source>
      <translation>Abrir el diálogo de Procesos de esta tarea, con todas sus opciones.</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Más…</translation>
    </message>
    <message>
      <source>A preview covers up to {n} ha. Zoom in, or press Run.</source>
      <translation>Una vista previa abarca hasta {n} ha. Acerque el mapa, o pulse Ejecutar.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Archivos</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Corregir</translation>
    </message>
    <message>
      <source>This is a preview of the map view. Run keeps the results.</source>
      <translation>Es una vista previa de la vista del mapa. Ejecutar guarda los resultados.</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Ejemplo</translation>
    </message>
    <message>
      <source>F1 (higher is better)</source>
      <translation>F1 (mayor es mejor)</translation>
    </message>
    <message>
      <source>Count error (lower is better)</source>
      <translation>Error de conteo (menor es mejor)</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>Curva de aprendizaje</translation>
    </message>
    <message>
      <source>Green: the score on ground kept out of training. Dotted: the training loss.</source>
      <translation>Verde: la puntuación en terreno excluido del entrenamiento. Punteado: la pérdida de entrenamiento.</translation>
    </message>
    <message>
      <source>Waiting for the first score</source>
      <translation>Esperando la primera puntuación</translation>
    </message>
    <message>
      <source>Old model</source>
      <translation>Modelo anterior</translation>
    </message>
    <message>
      <source>Crownsight: trees from orthophotos</source>
      <translation>Crownsight: árboles a partir de ortofotos</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Ninguno</translation>
    </message>
    <message>
      <source>Heights above ground (CHM)</source>
      <translation>Alturas sobre el suelo (CHM)</translation>
    </message>
    <message>
      <source>Elevations (DSM)</source>
      <translation>Elevaciones (MDS)</translation>
    </message>
    <message>
      <source>The whole orthophoto</source>
      <translation>Toda la ortofoto</translation>
    </message>
    <message>
      <source>The map view</source>
      <translation>La vista del mapa</translation>
    </message>
    <message>
      <source>The selected stands</source>
      <translation>Los rodales seleccionados</translation>
    </message>
    <message>
      <source>As the file names them</source>
      <translation>Según el archivo</translation>
    </message>
    <message>
      <source>The three shown on the map</source>
      <translation>Las tres mostradas en el mapa</translation>
    </message>
    <message>
      <source>For near infrared, red and green, show those bands in the layer's symbology.</source>
      <translation>Para infrarrojo cercano, rojo y verde, muestre esas bandas en la simbología de la capa.</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>Bandas</translation>
    </message>
    <message>
      <source>Heights</source>
      <translation>Alturas</translation>
    </message>
    <message>
      <source>Optional. Heights make the results more accurate.</source>
      <translation>Opcional. Las alturas mejoran la exactitud de los resultados.</translation>
    </message>
    <message>
      <source>They are</source>
      <translation>Son</translation>
    </message>
    <message>
      <source>Choose an orthophoto. If there is none to choose, add it to the project.</source>
      <translation>Elija una ortofoto. Si no hay ninguna, añádala al proyecto.</translation>
    </message>
    <message>
      <source>Choose a layer of stands, and select some of them on the map.</source>
      <translation>Elija una capa de rodales y seleccione algunos en el mapa.</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>Tarea</translation>
    </message>
    <message>
      <source>Save in</source>
      <translation>Guardar en</translation>
    </message>
    <message>
      <source>Each run makes new files here, and replaces none.</source>
      <translation>Cada ejecución crea aquí archivos nuevos y no reemplaza ninguno.</translation>
    </message>
    <message>
      <source>“Save in” needs a folder's whole path.</source>
      <translation>«Guardar en» necesita la ruta completa de una carpeta.</translation>
    </message>
    <message>
      <source>Finds seedlings</source>
      <translation>Detecta plántulas</translation>
    </message>
    <message>
      <source>Finds single trees</source>
      <translation>Detecta árboles</translation>
    </message>
    <message>
      <source>Outlines crowns</source>
      <translation>Delinea copas</translation>
    </message>
    <message>
      <source>Counts on coarse imagery</source>
      <translation>Cuenta en baja resolución</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Cuenta</translation>
    </message>
    <message>
      <source>Counts with heights</source>
      <translation>Cuenta con alturas</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modelos</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>Usar</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exportar…</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>Renombrar…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Eliminar…</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>Instalación</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Comprobar</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Reparar</translation>
    </message>
    <message>
      <source>Show the log</source>
      <translation>Ver el registro</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Dañado</translation>
    </message>
    <message>
      <source>Import a model</source>
      <translation>Importar un modelo</translation>
    </message>
    <message>
      <source>Crownsight models (*.onnx)</source>
      <translation>Modelos de Crownsight (*.onnx)</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>Exportar el modelo</translation>
    </message>
    <message>
      <source>Rename the model</source>
      <translation>Renombrar el modelo</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>Nombre nuevo</translation>
    </message>
    <message>
      <source>Delete {model}? This cannot be undone.</source>
      <translation>¿Eliminar {model}? No se puede deshacer.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Listo</translation>
    </message>
    <message>
      <source>The training libraries are installed.</source>
      <translation>Las bibliotecas de entrenamiento están instaladas.</translation>
    </message>
    <message>
      <source>Crownsight is ready, and runs on: {device}</source>
      <translation>Crownsight está listo y se ejecuta en: {device}</translation>
    </message>
    <message>
      <source>Comes with Crownsight.</source>
      <translation>Incluido en Crownsight.</translation>
    </message>
    <message>
      <source>Your own model.</source>
      <translation>Su propio modelo.</translation>
    </message>
    <message>
      <source>For pixels of {low} to {high}.</source>
      <translation>Para píxeles de {low} a {high}.</translation>
    </message>
    <message>
      <source>It does not use heights.</source>
      <translation>No usa alturas.</translation>
    </message>
    <message>
      <source>It uses heights if you have them.</source>
      <translation>Usa alturas si las tiene.</translation>
    </message>
    <message>
      <source>It learnt crowns of {low} to {high} across.</source>
      <translation>Aprendió copas de {low} a {high} de ancho.</translation>
    </message>
    <message>
      <source>Classes: {names}.</source>
      <translation>Clases: {names}.</translation>
    </message>
    <message>
      <source>Cannot save in {folder}: {reason}. Choose another folder.</source>
      <translation>No se puede guardar en {folder}: {reason}. Elija otra carpeta.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analizar</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Detection model</source>
      <translation>Modelo de detección</translation>
    </message>
    <message>
      <source>Seedling model</source>
      <translation>Modelo de plántulas</translation>
    </message>
    <message>
      <source>Counting model</source>
      <translation>Modelo de conteo</translation>
    </message>
    <message>
      <source>Crown model</source>
      <translation>Modelo de copas</translation>
    </message>
    <message>
      <source>“Count trees” works on this imagery.</source>
      <translation>«Contar árboles» funciona con esta imagen.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>It leaves your heights unused.</source>
      <translation>No usa sus alturas.</translation>
    </message>
    <message>
      <source>It uses your heights.</source>
      <translation>Usa sus alturas.</translation>
    </message>
    <message>
      <source>Heights would improve it.</source>
      <translation>Con alturas mejoraría.</translation>
    </message>
    <message>
      <source>{model} suits pixels of up to {limit}, and yours are {size}.</source>
      <translation>{model} sirve para píxeles de hasta {limit}, y los suyos miden {size}.</translation>
    </message>
    <message>
      <source>The area misses the orthophoto.</source>
      <translation>El área queda fuera de la ortofoto.</translation>
    </message>
    <message>
      <source>{area} ha will take about {time}.</source>
      <translation>{area} ha tardarán unos {time}.</translation>
    </message>
    <message>
      <source>Trees summed over the stands: {n}</source>
      <translation>Suma de árboles de los rodales: {n}</translation>
    </message>
    <message>
      <source>{model} took {time} on the {device}.</source>
      <translation>{model}: {time} en la {device}.</translation>
    </message>
    <message>
      <source>Canopy cover: {n}%</source>
      <translation>Cobertura del dosel: {n} %</translation>
    </message>
    <message>
      <source>Survival: {n}%</source>
      <translation>Supervivencia: {n} %</translation>
    </message>
    <message>
      <source>Stocked plots: {n}%</source>
      <translation>Parcelas pobladas: {n} %</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Empezar</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Abrir un archivo…</translation>
    </message>
    <message>
      <source>Add proposals to the open file. What you have touched stays as it is.</source>
      <translation>Añadir propuestas al archivo abierto. Lo que usted ha tocado no cambia.</translation>
    </message>
    <message>
      <source>Propose crowns…</source>
      <translation>Proponer copas…</translation>
    </message>
    <message>
      <source>Annotation file</source>
      <translation>Archivo de anotaciones</translation>
    </message>
    <message>
      <source>Annotation files (*.gpkg)</source>
      <translation>Archivos de anotaciones (*.gpkg)</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progreso</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Fill in “{field}” first.</source>
      <translation>Rellene primero «{field}».</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Ahora no</translation>
    </message>
    <message>
      <source>Download everything again.</source>
      <translation>Descargar todo de nuevo.</translation>
    </message>
    <message>
      <source>Nothing has been installed from here yet.</source>
      <translation>Todavía no se ha instalado nada desde aquí.</translation>
    </message>
    <message>
      <source>Installation log</source>
      <translation>Registro de instalación</translation>
    </message>
    <message>
      <source>Crownsight counts trees, outlines crowns and makes stand tables from your orthophotos.

First it downloads its libraries, once. They go into a folder of their own, and nothing in QGIS is changed. Your imagery never leaves this computer.</source>
      <translation>Crownsight cuenta árboles, delinea copas y genera tablas de rodales a partir de sus ortofotos.

Primero descarga sus bibliotecas, una sola vez. Van a una carpeta propia y nada cambia en QGIS. Sus imágenes nunca salen de este equipo.</translation>
    </message>
    <message>
      <source>Welcome to Crownsight</source>
      <translation>Bienvenido a Crownsight</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Your models are kept.</source>
      <translation>Sus modelos se conservan.</translation>
    </message>
    <message>
      <source>Finish the installation</source>
      <translation>Terminar la instalación</translation>
    </message>
    <message>
      <source>The installation did not finish.</source>
      <translation>La instalación no terminó.</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Actualizar</translation>
    </message>
    <message>
      <source>This version of Crownsight needs newer libraries.</source>
      <translation>Esta versión de Crownsight necesita bibliotecas más recientes.</translation>
    </message>
    <message>
      <source>Crownsight downloads its libraries again.</source>
      <translation>Crownsight descarga de nuevo sus bibliotecas.</translation>
    </message>
    <message>
      <source>Training and outlining with SAM need PyTorch, which is not installed yet. It is a large download: several gigabytes on a computer with a GPU. Your job goes on when it is done.</source>
      <translation>Entrenar y delinear con SAM requieren PyTorch, que aún no está instalado. Es una descarga grande: varios gigabytes en un equipo con GPU. Su tarea continúa al terminar.</translation>
    </message>
    <message>
      <source>Add the training libraries</source>
      <translation>Añadir las bibliotecas de entrenamiento</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Reanudar</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>End the training now, and keep the best model so far.</source>
      <translation>Terminar ahora el entrenamiento y conservar el mejor modelo hasta el momento.</translation>
    </message>
    <message>
      <source>Stop and keep the best</source>
      <translation>Parar y conservar el mejor</translation>
    </message>
    <message>
      <source>Teach a model your forest. It learns only from ground that is marked as reviewed.</source>
      <translation>Enseñe su bosque a un modelo. Solo aprende del terreno marcado como revisado.</translation>
    </message>
    <message>
      <source>The training of {model} was interrupted.</source>
      <translation>El entrenamiento de {model} se interrumpió.</translation>
    </message>
    <message>
      <source>The new model does the same job as this one. Train seedlings from the one for single trees.</source>
      <translation>El modelo nuevo hace la misma tarea que este. Para plántulas, parta del que detecta árboles.</translation>
    </message>
    <message>
      <source>Start from</source>
      <translation>Partir de</translation>
    </message>
    <message>
      <source>Adapt from a few patches</source>
      <translation>Adaptar con pocos sectores</translation>
    </message>
    <message>
      <source>Train on many trees</source>
      <translation>Entrenar con muchos árboles</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>An annotation file</source>
      <translation>Un archivo de anotaciones</translation>
    </message>
    <message>
      <source>A layer of trees</source>
      <translation>Una capa de árboles</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Aprender de</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Árboles</translation>
    </message>
    <message>
      <source>Fully labelled areas</source>
      <translation>Áreas etiquetadas por completo</translation>
    </message>
    <message>
      <source>Optional: an annotation file from another place. With it, the full method is used.</source>
      <translation>Opcional: un archivo de anotaciones de otro lugar. Con él se usa el método completo.</translation>
    </message>
    <message>
      <source>Labels from another site</source>
      <translation>Etiquetas de otro sitio</translation>
    </message>
    <message>
      <source>Choose the labels to learn from. The Review tab makes an annotation file.</source>
      <translation>Elija las etiquetas de las que aprender. La pestaña Revisar crea un archivo de anotaciones.</translation>
    </message>
    <message>
      <source>The annotation file could not be saved. See the Review tab.</source>
      <translation>No se pudo guardar el archivo de anotaciones. Vea la pestaña Revisar.</translation>
    </message>
    <message>
      <source>The new model is ready</source>
      <translation>El modelo nuevo está listo</translation>
    </message>
    <message>
      <source>The new model is better</source>
      <translation>El modelo nuevo es mejor</translation>
    </message>
    <message>
      <source>The new model is not better</source>
      <translation>El modelo nuevo no es mejor</translation>
    </message>
    <message>
      <source>old {before}, new {after}</source>
      <translation>anterior {before}, nuevo {after}</translation>
    </message>
    <message>
      <source>Measured on {n} reviewed trees that training never saw.</source>
      <translation>Medido en {n} árboles revisados que el entrenamiento nunca vio.</translation>
    </message>
    <message>
      <source>{model} is now selected in Analyse.</source>
      <translation>{model} queda seleccionado en Analizar.</translation>
    </message>
    <message>
      <source>{model} is kept in Models, but is not selected. Review more patches, and train again.</source>
      <translation>{model} se conserva en Modelos, pero no se selecciona. Revise más sectores y vuelva a entrenar.</translation>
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
      <translation>No se puede escribir en {target} ({reason}). Elija otra salida.</translation>
    </message>
    <message>
      <source>The ground that these stands leave out is only in their GeoPackage. Choose the table's own file.</source>
      <translation>El terreno que excluyen estos rodales solo está en su GeoPackage. Elija el archivo original de la tabla.</translation>
    </message>
    <message>
      <source>“{value}” is not a number</source>
      <translation>«{value}» no es un número</translation>
    </message>
    <message>
      <source>The equation for {column} fails on feature {id}: {reason}. Correct it.</source>
      <translation>La ecuación de {column} falla en el objeto {id}: {reason}. Corríjala.</translation>
    </message>
    <message>
      <source>The equation for {column} is not a QGIS expression: {reason}</source>
      <translation>La ecuación de {column} no es una expresión de QGIS: {reason}</translation>
    </message>
    <message>
      <source>The equation for {column} uses {names}, which is not a field of the trees or the stands.</source>
      <translation>La ecuación de {column} usa {names}, que no es un campo de los árboles ni de los rodales.</translation>
    </message>
    <message>
      <source>Analyse imagery</source>
      <translation>Analizar imágenes</translation>
    </message>
    <message>
      <source>Tables and reports</source>
      <translation>Tablas e informes</translation>
    </message>
    <message>
      <source>Review and train</source>
      <translation>Revisar y entrenar</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>Instalación</translation>
    </message>
    <message>
      <source>tree,forest,crown,canopy,stand,orthophoto</source>
      <translation>árbol,bosque,copa,dosel,rodal,ortofoto</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumen</translation>
    </message>
    <message>
      <source>Layer Properties, Assigned CRS</source>
      <translation>Propiedades de la capa, SRC asignado</translation>
    </message>
    <message>
      <source>The model {model} ran on: {device}</source>
      <translation>El modelo {model} se ejecutó en: {device}</translation>
    </message>
    <message>
      <source>Measure accuracy</source>
      <translation>Medir la exactitud</translation>
    </message>
    <message>
      <source>Gives an inventory's error in your forest, and its corrected totals with 95% intervals.</source>
      <translation>Da el error de un inventario en su bosque y sus totales corregidos con intervalos del 95 %.</translation>
    </message>
    <message>
      <source>Give the reviewed file from “Draw check plots”, or field plots: points with a radius and a count. The result replaces accuracy.json in the inventory's folder, where the report finds it.</source>
      <translation>Indique el archivo revisado de «Sortear parcelas de control», o parcelas de campo: puntos con un radio y un conteo. El resultado reemplaza accuracy.json en la carpeta del inventario, donde lo encuentra el informe.</translation>
    </message>
    <message>
      <source>Reviewed check plots</source>
      <translation>Parcelas de control revisadas</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>Parcelas de campo</translation>
    </message>
    <message>
      <source>With the fields radius_m or radius_ft, and count.</source>
      <translation>Con los campos radius_m o radius_ft, y count.</translation>
    </message>
    <message>
      <source>Stand field that the field plots were stratified by</source>
      <translation>Campo de los rodales por el que se estratificaron las parcelas de campo</translation>
    </message>
    <message>
      <source>Field with the crew's counts</source>
      <translation>Campo con los conteos de la cuadrilla</translation>
    </message>
    <message>
      <source>Radius of all field plots in metres</source>
      <translation>Radio de todas las parcelas de campo en metros</translation>
    </message>
    <message>
      <source>Result, if not in the inventory's folder</source>
      <translation>Resultado, si no está en la carpeta del inventario</translation>
    </message>
    <message>
      <source>Corrected trees</source>
      <translation>Árboles corregidos</translation>
    </message>
    <message>
      <source>Trees, lower end of the interval</source>
      <translation>Árboles, límite inferior del intervalo</translation>
    </message>
    <message>
      <source>Trees, upper end of the interval</source>
      <translation>Árboles, límite superior del intervalo</translation>
    </message>
    <message>
      <source>Corrected cover, from 0 to 1</source>
      <translation>Cobertura corregida, de 0 a 1</translation>
    </message>
    <message>
      <source>Cover, lower end of the interval</source>
      <translation>Cobertura, límite inferior del intervalo</translation>
    </message>
    <message>
      <source>Cover, upper end of the interval</source>
      <translation>Cobertura, límite superior del intervalo</translation>
    </message>
    <message>
      <source>Adapt to coarse imagery</source>
      <translation>Adaptar a imágenes de baja resolución</translation>
    </message>
    <message>
      <source>Adapts the counter for pixels of 0.3 to 1 m to your imagery, from one to ten reviewed patches.</source>
      <translation>Adapta a sus imágenes el contador para píxeles de 0,3 a 1 m, con uno a diez sectores revisados.</translation>
    </message>
    <message>
      <source>Mark each tree in the patches with a point. Labels of another site are optional, and let the model learn what both sites share. It needs the training libraries.</source>
      <translation>Marque con un punto cada árbol de los sectores. Las etiquetas de otro sitio son opcionales y permiten al modelo aprender lo que ambos comparten. Necesita las bibliotecas de entrenamiento.</translation>
    </message>
    <message>
      <source>Model to start from</source>
      <translation>Modelo de partida</translation>
    </message>
    <message>
      <source>By default adatreeformer, or one trained from it.</source>
      <translation>Por defecto adatreeformer, o uno entrenado a partir de él.</translation>
    </message>
    <message>
      <source>Labels of another site</source>
      <translation>Etiquetas de otro sitio</translation>
    </message>
    <message>
      <source>Make a stand atlas</source>
      <translation>Crear un atlas de rodales</translation>
    </message>
    <message>
      <source>Makes a print layout with a page for each stand: its map, its figures and its flags.</source>
      <translation>Crea una composición de impresión con una página por rodal: su mapa, sus cifras y sus avisos.</translation>
    </message>
    <message>
      <source>The layout is added to the project, where you can change it. It can also be exported as one PDF.</source>
      <translation>La composición se añade al proyecto, donde puede modificarla. También se puede exportar como un solo PDF.</translation>
    </message>
    <message>
      <source>Other stand table</source>
      <translation>Otra tabla de rodales</translation>
    </message>
    <message>
      <source>A recomputed one, or one with equations.</source>
      <translation>Una recalculada, o una con ecuaciones.</translation>
    </message>
    <message>
      <source>Atlas</source>
      <translation>Atlas</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>Composición</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>Páginas</translation>
    </message>
    <message>
      <source>The inventory's orthophoto is no longer there, so the maps show the canopy mask.</source>
      <translation>La ortofoto del inventario ya no está, así que los mapas muestran la máscara del dosel.</translation>
    </message>
    <message>
      <source>Stand inventory</source>
      <translation>Inventario de rodales</translation>
    </message>
    <message>
      <source>The layout “{name}” is under Project ▸ Layouts.</source>
      <translation>La composición «{name}» está en Proyecto ▸ Composiciones.</translation>
    </message>
    <message>
      <source>Draw check plots</source>
      <translation>Sortear parcelas de control</translation>
    </message>
    <message>
      <source>Draws random plots and cover points on which to check an inventory.</source>
      <translation>Sortea parcelas y puntos de cobertura con los que comprobar un inventario.</translation>
    </message>
    <message>
      <source>Review them in the Review tab of the Crownsight panel, in the order offered. Then run “Measure accuracy”. Check plots never train a model.</source>
      <translation>Revíselos en la pestaña Revisar del panel de Crownsight, en el orden propuesto. Después ejecute «Medir la exactitud». Las parcelas de control nunca entrenan un modelo.</translation>
    </message>
    <message>
      <source>Stand field to stratify by</source>
      <translation>Campo de los rodales para estratificar</translation>
    </message>
    <message>
      <source>Such as the forest type.</source>
      <translation>Por ejemplo, el tipo de bosque.</translation>
    </message>
    <message>
      <source>Check plots</source>
      <translation>Parcelas de control</translation>
    </message>
    <message>
      <source>Side of a plot in metres</source>
      <translation>Lado de una parcela en metros</translation>
    </message>
    <message>
      <source>Cover points</source>
      <translation>Puntos de cobertura</translation>
    </message>
    <message>
      <source>Hide the model's trees</source>
      <translation>Ocultar los árboles del modelo</translation>
    </message>
    <message>
      <source>Slower, but they cannot sway you.</source>
      <translation>Más lento, pero no pueden influirle.</translation>
    </message>
    <message>
      <source>Seed, to repeat a draw</source>
      <translation>Semilla, para repetir un sorteo</translation>
    </message>
    <message>
      <source>Count trees</source>
      <translation>Contar árboles</translation>
    </message>
    <message>
      <source>Counts the trees that are visible from above, in all and in each stand.</source>
      <translation>Cuenta los árboles visibles desde arriba, en total y en cada rodal.</translation>
    </message>
    <message>
      <source>The orthophoto may have pixels of up to 1 m; 30 cm or finer is best. The model is chosen by the pixel size and by whether you give heights.</source>
      <translation>La ortofoto puede tener píxeles de hasta 1 m; lo mejor es 30 cm o menos. El modelo se elige según el tamaño de píxel y si hay alturas.</translation>
    </message>
    <message>
      <source>Each cell of the density raster holds the trees in it, so a zonal sum gives a count. Its legend reads in trees per hectare. Skip the raster if you need only the figures.</source>
      <translation>Cada celda del ráster de densidad contiene sus árboles, así que una suma zonal da un conteo. Su leyenda está en árboles por hectárea. Omita el ráster si solo necesita las cifras.</translation>
    </message>
    <message>
      <source>Tree density</source>
      <translation>Densidad de árboles</translation>
    </message>
    <message>
      <source>Tree points (coarse-imagery model only)</source>
      <translation>Puntos de árboles (solo el modelo de baja resolución)</translation>
    </message>
    <message>
      <source>Measure cover and gaps</source>
      <translation>Medir cobertura y claros</translation>
    </message>
    <message>
      <source>Measures canopy cover in a moving window and in each stand, and outlines the canopy's gaps.</source>
      <translation>Mide la cobertura del dosel en una ventana móvil y en cada rodal, y delinea sus claros.</translation>
    </message>
    <message>
      <source>The input is a canopy mask from “Outline crowns”. A canopy height model works too: give the height from which vegetation is canopy, such as 2 m.</source>
      <translation>La entrada es una máscara del dosel de «Delinear copas». También sirve un modelo de altura del dosel: indique la altura a partir de la cual la vegetación es dosel, como 2 m.</translation>
    </message>
    <message>
      <source>Canopy mask or height model</source>
      <translation>Máscara del dosel o modelo de altura</translation>
    </message>
    <message>
      <source>For a height model: lowest canopy in metres</source>
      <translation>Para un modelo de altura: dosel más bajo en metros</translation>
    </message>
    <message>
      <source>Side of the moving window in metres</source>
      <translation>Lado de la ventana móvil en metros</translation>
    </message>
    <message>
      <source>Smallest gap in square metres</source>
      <translation>Claro mínimo en metros cuadrados</translation>
    </message>
    <message>
      <source>Narrowest gap in metres</source>
      <translation>Claro más estrecho en metros</translation>
    </message>
    <message>
      <source>Smallest patch or hole in square metres</source>
      <translation>Mancha o hueco mínimo en metros cuadrados</translation>
    </message>
    <message>
      <source>Pixel size in metres</source>
      <translation>Tamaño de píxel en metros</translation>
    </message>
    <message>
      <source>Gaps</source>
      <translation>Claros</translation>
    </message>
    <message>
      <source>Canopy cover, from 0 to 1</source>
      <translation>Cobertura del dosel, de 0 a 1</translation>
    </message>
    <message>
      <source>Area in hectares</source>
      <translation>Superficie en hectáreas</translation>
    </message>
    <message>
      <source>Number of gaps</source>
      <translation>Número de claros</translation>
    </message>
    <message>
      <source>Hectares of gaps</source>
      <translation>Hectáreas de claros</translation>
    </message>
    <message>
      <source>Detect single trees</source>
      <translation>Detectar árboles individuales</translation>
    </message>
    <message>
      <source>Finds each visible tree, as a box and a top, with its crown width and, given heights, its height.</source>
      <translation>Encuentra cada árbol visible, como recuadro y ápice, con su ancho de copa y, si hay alturas, su altura.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. The shipped model finds grown trees; for seedlings, choose a model that you trained on them.</source>
      <translation>La ortofoto necesita píxeles de 30 cm o menos. El modelo incluido detecta árboles adultos; para plántulas, elija un modelo que haya entrenado con ellas.</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Buscar</translation>
    </message>
    <message>
      <source>Seedlings</source>
      <translation>Plántulas</translation>
    </message>
    <message>
      <source>Check the installation</source>
      <translation>Comprobar la instalación</translation>
    </message>
    <message>
      <source>Runs a real inference, and logs the libraries' versions and the device that is really used.</source>
      <translation>Ejecuta una inferencia real y registra las versiones de las bibliotecas y el dispositivo realmente usado.</translation>
    </message>
    <message>
      <source>Diameter, basal area and volume</source>
      <translation>Diámetro, área basal y volumen</translation>
    </message>
    <message>
      <source>Works out your own equations for each tree, and adds the results up by stand.</source>
      <translation>Calcula sus propias ecuaciones para cada árbol y suma los resultados por rodal.</translation>
    </message>
    <message>
      <source>An equation is a QGIS expression over the tree's fields, such as height_m and width_m, and its stand's. Basal area and volume can use the diameter, as dbh_cm or dbh_in. No equation is built in, because each holds only for its own species and region.</source>
      <translation>Una ecuación es una expresión de QGIS sobre los campos del árbol, como height_m y width_m, y los de su rodal. El área basal y el volumen pueden usar el diámetro, como dbh_cm o dbh_in. No se incluye ninguna ecuación, porque cada una solo vale para su especie y región.</translation>
    </message>
    <message>
      <source>Diameter (cm or in)</source>
      <translation>Diámetro (cm o in)</translation>
    </message>
    <message>
      <source>Basal area (m² or ft²)</source>
      <translation>Área basal (m² o ft²)</translation>
    </message>
    <message>
      <source>Volume (m³ or ft³)</source>
      <translation>Volumen (m³ o ft³)</translation>
    </message>
    <message>
      <source>The stand table's</source>
      <translation>Las de la tabla de rodales</translation>
    </message>
    <message>
      <source>Metric</source>
      <translation>Métricas</translation>
    </message>
    <message>
      <source>US</source>
      <translation>De EE. UU.</translation>
    </message>
    <message>
      <source>Stand table, or other polygons</source>
      <translation>Tabla de rodales u otros polígonos</translation>
    </message>
    <message>
      <source>By default, the circle of the diameter.</source>
      <translation>Por defecto, el círculo del diámetro.</translation>
    </message>
    <message>
      <source>Units that the equations give</source>
      <translation>Unidades que dan las ecuaciones</translation>
    </message>
    <message>
      <source>Stands with equations</source>
      <translation>Rodales con ecuaciones</translation>
    </message>
    <message>
      <source>Trees with equations</source>
      <translation>Árboles con ecuaciones</translation>
    </message>
    <message>
      <source>Give at least one equation. None is built in.</source>
      <translation>Indique al menos una ecuación. No se incluye ninguna.</translation>
    </message>
    <message>
      <source>Results below zero were taken as zero: {count}. The equations do not hold for those trees.</source>
      <translation>Resultados negativos tomados como cero: {count}. Las ecuaciones no valen para esos árboles.</translation>
    </message>
    <message>
      <source>Stands in which some trees gave no result, as without a height: {count}. Those trees count as the mean of the others; see equation_share.</source>
      <translation>Rodales en los que algunos árboles no dieron resultado, por ejemplo sin altura: {count}. Esos árboles cuentan como la media de los demás; vea equation_share.</translation>
    </message>
    <message>
      <source>Stands whose table was made from other trees: {count}. If you corrected the trees, recompute the stand table first.</source>
      <translation>Rodales cuya tabla se hizo con otros árboles: {count}. Si corrigió los árboles, recalcule primero la tabla de rodales.</translation>
    </message>
    <message>
      <source>Evaluate a model</source>
      <translation>Evaluar un modelo</translation>
    </message>
    <message>
      <source>Measures a model against your reviewed trees.</source>
      <translation>Mide un modelo frente a sus árboles revisados.</translation>
    </message>
    <message>
      <source>The scores appear in the log. They are fair only on ground that the model was not trained on.</source>
      <translation>Las puntuaciones aparecen en el registro. Solo son justas en terreno con el que no se entrenó el modelo.</translation>
    </message>
    <message>
      <source>A model's name or file.</source>
      <translation>El nombre o el archivo de un modelo.</translation>
    </message>
    <message>
      <source>Give the model the imagery alone</source>
      <translation>Dar al modelo solo la imagen</translation>
    </message>
    <message>
      <source>Mean count error, in trees a plot</source>
      <translation>Error medio de conteo, en árboles por parcela</translation>
    </message>
    <message>
      <source>F1 of single trees</source>
      <translation>F1 de árboles individuales</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Exportar etiquetas</translation>
    </message>
    <message>
      <source>Exports reviewed ground as images with their accepted trees, for other training tools.</source>
      <translation>Exporta el terreno revisado como imágenes con sus árboles aceptados, para otras herramientas de entrenamiento.</translation>
    </message>
    <message>
      <source>COCO holds outlines and boxes. YOLO and DeepForest's CSV hold boxes. Check plots are left out.</source>
      <translation>COCO guarda contornos y recuadros. YOLO y el CSV de DeepForest guardan recuadros. Las parcelas de control se omiten.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>Longest side of an image in pixels</source>
      <translation>Lado mayor de una imagen en píxeles</translation>
    </message>
    <message>
      <source>Side of a point's box in metres</source>
      <translation>Lado del recuadro de un punto en metros</translation>
    </message>
    <message>
      <source>Archive</source>
      <translation>Archivo comprimido</translation>
    </message>
    <message>
      <source>ZIP archives (*.zip)</source>
      <translation>Archivos ZIP (*.zip)</translation>
    </message>
    <message>
      <source>Images</source>
      <translation>Imágenes</translation>
    </message>
    <message>
      <source>Make a canopy height model</source>
      <translation>Crear un modelo de altura del dosel</translation>
    </message>
    <message>
      <source>Makes a raster of heights above ground from a surface model or a point cloud.</source>
      <translation>Crea un ráster de alturas sobre el suelo a partir de un modelo de superficie o una nube de puntos.</translation>
    </message>
    <message>
      <source>Without a terrain model or classified ground points, the ground is estimated. That needs some open ground between the trees.</source>
      <translation>Sin un modelo del terreno ni puntos de suelo clasificados, el suelo se estima. Eso requiere algo de suelo despejado entre los árboles.</translation>
    </message>
    <message>
      <source>Surface model</source>
      <translation>Modelo de superficie</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>Modelo del terreno</translation>
    </message>
    <message>
      <source>Or a point cloud</source>
      <translation>O una nube de puntos</translation>
    </message>
    <message>
      <source>Point clouds (*.las *.laz)</source>
      <translation>Nubes de puntos (*.las *.laz)</translation>
    </message>
    <message>
      <source>A folder works too.</source>
      <translation>También sirve una carpeta.</translation>
    </message>
    <message>
      <source>Cell size in metres</source>
      <translation>Tamaño de celda en metros</translation>
    </message>
    <message>
      <source>By default it suits the input.</source>
      <translation>Por defecto se ajusta a la entrada.</translation>
    </message>
    <message>
      <source>CRS of input that declares none</source>
      <translation>SRC de la entrada que no declara ninguno</translation>
    </message>
    <message>
      <source>Canopy height</source>
      <translation>Altura del dosel</translation>
    </message>
    <message>
      <source>Greatest height in metres</source>
      <translation>Altura máxima en metros</translation>
    </message>
    <message>
      <source>Makes single trees, crowns, density, canopy cover and a stand table in one run.</source>
      <translation>Genera árboles individuales, copas, densidad, cobertura del dosel y una tabla de rodales de una vez.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. Without stands, the whole area is one stand. A stand whose label has a warning sign should be checked: its field “flags” says why.</source>
      <translation>La ortofoto necesita píxeles de 30 cm o menos. Sin rodales, toda el área es un rodal. Conviene comprobar los rodales con un signo de aviso en la etiqueta: su campo «flags» dice por qué.</translation>
    </message>
    <message>
      <source>Ground left out</source>
      <translation>Terreno excluido</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>Copas</translation>
    </message>
    <message>
      <source>Unfamiliar imagery</source>
      <translation>Imagen poco familiar</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>Inventario</translation>
    </message>
    <message>
      <source>Finds trees, outlines their crowns with SAM, and writes them as proposals in a new annotation file.</source>
      <translation>Encuentra árboles, delinea sus copas con SAM y las escribe como propuestas en un nuevo archivo de anotaciones.</translation>
    </message>
    <message>
      <source>The trees come from a detection model, from a text such as “tree” through Grounding DINO, or from your own boxes or points. It needs the training libraries, and downloads SAM on first use.</source>
      <translation>Los árboles vienen de un modelo de detección, de un texto como «tree» mediante Grounding DINO, o de sus propios recuadros o puntos. Necesita las bibliotecas de entrenamiento y descarga SAM la primera vez.</translation>
    </message>
    <message>
      <source>Open the file in the Review tab of the Crownsight panel. Reviewed ground can then train a model.</source>
      <translation>Abra el archivo en la pestaña Revisar del panel de Crownsight. El terreno revisado puede entrenar después un modelo.</translation>
    </message>
    <message>
      <source>sam2.1-tiny (the default), sam-vit-b, sam-vit-l, sam-vit-h, a folder of weights or a .pth file.</source>
      <translation>sam2.1-tiny (por defecto), sam-vit-b, sam-vit-l, sam-vit-h, una carpeta de pesos o un archivo .pth.</translation>
    </message>
    <message>
      <source>Or a text, in English</source>
      <translation>O un texto, en inglés</translation>
    </message>
    <message>
      <source>Or boxes or points</source>
      <translation>O recuadros o puntos</translation>
    </message>
    <message>
      <source>Leave out what this annotation file has</source>
      <translation>Omitir lo que ya tiene este archivo de anotaciones</translation>
    </message>
    <message>
      <source>Folder of Grounding DINO</source>
      <translation>Carpeta de Grounding DINO</translation>
    </message>
    <message>
      <source>Least score of a text's box</source>
      <translation>Puntuación mínima de un recuadro del texto</translation>
    </message>
    <message>
      <source>Least match of a box and the text</source>
      <translation>Coincidencia mínima entre un recuadro y el texto</translation>
    </message>
    <message>
      <source>Smallest crown in square metres</source>
      <translation>Copa mínima en metros cuadrados</translation>
    </message>
    <message>
      <source>Largest crown in square metres</source>
      <translation>Copa máxima en metros cuadrados</translation>
    </message>
    <message>
      <source>Typical width of seedlings in metres</source>
      <translation>Ancho típico de las plántulas en metros</translation>
    </message>
    <message>
      <source>Proposed crowns</source>
      <translation>Copas propuestas</translation>
    </message>
    <message>
      <source>Planted spacing (m or ft)</source>
      <translation>Distancia de plantación (m o ft)</translation>
    </message>
    <message>
      <source>Spacing between rows, if it differs</source>
      <translation>Distancia entre filas, si difiere</translation>
    </message>
    <message>
      <source>Regeneration survey</source>
      <translation>Evaluación de la regeneración</translation>
    </message>
    <message>
      <source>Measures survival and stocking from a layer of seedlings, and outlines the ground to replant.</source>
      <translation>Mide la supervivencia y la densidad a partir de una capa de plántulas, y delinea el terreno por replantar.</translation>
    </message>
    <message>
      <source>Say what was planted with a spacing, a density or a field of the stands. For natural regeneration, give only the density below which to replant. With US units, enter feet and trees per acre.</source>
      <translation>Indique lo plantado con una distancia, una densidad o un campo de los rodales. Para regeneración natural, indique solo la densidad por debajo de la cual replantar. Con unidades de EE. UU., use pies y árboles por acre.</translation>
    </message>
    <message>
      <source>By default half of what was planted.</source>
      <translation>Por defecto, la mitad de lo plantado.</translation>
    </message>
    <message>
      <source>Planted stands</source>
      <translation>Rodales plantados</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Unidades</translation>
    </message>
    <message>
      <source>Or the planted seedlings per ha or acre</source>
      <translation>O las plántulas plantadas por ha o acre</translation>
    </message>
    <message>
      <source>Or the stands' field with that density</source>
      <translation>O el campo de los rodales con esa densidad</translation>
    </message>
    <message>
      <source>Replant below, per ha or acre</source>
      <translation>Replantar por debajo de, por ha o acre</translation>
    </message>
    <message>
      <source>Roads, water or buildings.</source>
      <translation>Caminos, agua o edificios.</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Ortofoto</translation>
    </message>
    <message>
      <source>Ground that it does not show is left out.</source>
      <translation>El terreno que no muestra queda excluido.</translation>
    </message>
    <message>
      <source>Least distance of well-spaced seedlings</source>
      <translation>Distancia mínima de las plántulas bien espaciadas</translation>
    </message>
    <message>
      <source>Stocking plot (m² or ft²)</source>
      <translation>Parcela de densidad (m² o ft²)</translation>
    </message>
    <message>
      <source>By default 10 m².</source>
      <translation>Por defecto, 10 m².</translation>
    </message>
    <message>
      <source>Smallest patch (m² or ft²)</source>
      <translation>Mancha mínima (m² o ft²)</translation>
    </message>
    <message>
      <source>By default 100 m².</source>
      <translation>Por defecto, 100 m².</translation>
    </message>
    <message>
      <source>Classes that count</source>
      <translation>Clases que cuentan</translation>
    </message>
    <message>
      <source>By default all but “dead”.</source>
      <translation>Por defecto, todas salvo «dead».</translation>
    </message>
    <message>
      <source>Metres in a map unit, for layers without a CRS</source>
      <translation>Metros por unidad de mapa, para capas sin SRC</translation>
    </message>
    <message>
      <source>Regeneration</source>
      <translation>Regeneración</translation>
    </message>
    <message>
      <source>Ground to replant</source>
      <translation>Terreno por replantar</translation>
    </message>
    <message>
      <source>Survival, from 0 to 1</source>
      <translation>Supervivencia, de 0 a 1</translation>
    </message>
    <message>
      <source>Stocked plots, from 0 to 1</source>
      <translation>Parcelas pobladas, de 0 a 1</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per hectare</source>
      <translation>Plántulas bien espaciadas por hectárea</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per acre</source>
      <translation>Plántulas bien espaciadas por acre</translation>
    </message>
    <message>
      <source>Hectares to replant</source>
      <translation>Hectáreas por replantar</translation>
    </message>
    <message>
      <source>Acres to replant</source>
      <translation>Acres por replantar</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>Escribir el informe</translation>
    </message>
    <message>
      <source>Writes one printable page with a map, the stand table, charts, the flags and the measured accuracy.</source>
      <translation>Escribe una página imprimible con un mapa, la tabla de rodales, gráficos, los avisos y la exactitud medida.</translation>
    </message>
    <message>
      <source>The page is a single file that can be mailed. The whole stand table can also go to a spreadsheet.</source>
      <translation>La página es un solo archivo que se puede enviar por correo. La tabla completa también puede ir a una hoja de cálculo.</translation>
    </message>
    <message>
      <source>Recomputed stand table</source>
      <translation>Tabla de rodales recalculada</translation>
    </message>
    <message>
      <source>Further stand fields to show</source>
      <translation>Otros campos de los rodales que mostrar</translation>
    </message>
    <message>
      <source>Separated by commas.</source>
      <translation>Separados por comas.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Archivos HTML (*.html)</translation>
    </message>
    <message>
      <source>Spreadsheet</source>
      <translation>Hoja de cálculo</translation>
    </message>
    <message>
      <source>Start an annotation file</source>
      <translation>Crear un archivo de anotaciones</translation>
    </message>
    <message>
      <source>Makes an annotation file in which to correct a model's trees, or to draw your own.</source>
      <translation>Crea un archivo de anotaciones en el que corregir los árboles de un modelo, o dibujar los suyos.</translation>
    </message>
    <message>
      <source>Trees to review</source>
      <translation>Árboles por revisar</translation>
    </message>
    <message>
      <source>What made these trees</source>
      <translation>Origen de estos árboles</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>Abrir el ejemplo</translation>
    </message>
    <message>
      <source>Adds a small orthophoto of pines in Florida to the project, with its labelled trees.</source>
      <translation>Añade al proyecto una pequeña ortofoto de pinos de Florida, con sus árboles etiquetados.</translation>
    </message>
    <message>
      <source>Add the results to the project</source>
      <translation>Añadir los resultados al proyecto</translation>
    </message>
    <message>
      <source>Labelled trees</source>
      <translation>Árboles etiquetados</translation>
    </message>
    <message>
      <source>Outline crowns</source>
      <translation>Delinear copas</translation>
    </message>
    <message>
      <source>Outlines each visible crown, and measures canopy cover.</source>
      <translation>Delinea cada copa visible y mide la cobertura del dosel.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. With heights, each crown gets its height and low vegetation is left out. Save the canopy mask to find gaps with “Measure cover and gaps”.</source>
      <translation>La ortofoto necesita píxeles de 30 cm o menos. Con alturas, cada copa recibe su altura y se excluye la vegetación baja. Guarde la máscara del dosel para buscar claros con «Medir cobertura y claros».</translation>
    </message>
    <message>
      <source>Lowest canopy in metres</source>
      <translation>Dosel más bajo en metros</translation>
    </message>
    <message>
      <source>Needs heights.</source>
      <translation>Necesita alturas.</translation>
    </message>
    <message>
      <source>Set up Crownsight</source>
      <translation>Instalar Crownsight</translation>
    </message>
    <message>
      <source>Downloads the libraries that Crownsight needs, and tests them with a real inference.</source>
      <translation>Descarga las bibliotecas que necesita Crownsight y las prueba con una inferencia real.</translation>
    </message>
    <message>
      <source>They go into a folder of their own in your QGIS profile, and nothing in QGIS is changed. It is safe to cancel and to run again. Your models are always kept.</source>
      <translation>Van a una carpeta propia en su perfil de QGIS y nada cambia en QGIS. Se puede cancelar y repetir sin riesgo. Sus modelos se conservan siempre.</translation>
    </message>
    <message>
      <source>Only training and proposing crowns need the training libraries. They can take several gigabytes.</source>
      <translation>Solo entrenar y proponer copas necesitan las bibliotecas de entrenamiento. Pueden ocupar varios gigabytes.</translation>
    </message>
    <message>
      <source>The GPU if there is one</source>
      <translation>La GPU, si hay una</translation>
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
      <translation>Reparar: descargar todo de nuevo</translation>
    </message>
    <message>
      <source>Install for</source>
      <translation>Instalar para</translation>
    </message>
    <message>
      <source>Add the libraries for a Dask cluster</source>
      <translation>Añadir las bibliotecas para un clúster Dask</translation>
    </message>
    <message>
      <source>Recompute the stand table</source>
      <translation>Recalcular la tabla de rodales</translation>
    </message>
    <message>
      <source>Makes a new stand table from an inventory, with corrected trees or other stands, without a model.</source>
      <translation>Crea una nueva tabla de rodales a partir de un inventario, con árboles corregidos u otros rodales, sin un modelo.</translation>
    </message>
    <message>
      <source>What you leave empty is taken from the inventory. Corrected trees become the count.</source>
      <translation>Lo que deje vacío se toma del inventario. Los árboles corregidos pasan a ser el conteo.</translation>
    </message>
    <message>
      <source>Inventory folder</source>
      <translation>Carpeta del inventario</translation>
    </message>
    <message>
      <source>The inventory's</source>
      <translation>Las del inventario</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>Entrenar un modelo</translation>
    </message>
    <message>
      <source>Trains a model on your reviewed trees, and compares it with the one it started from.</source>
      <translation>Entrena un modelo con sus árboles revisados y lo compara con el de partida.</translation>
    </message>
    <message>
      <source>Start from dent or bcarnet to count, asfyolo to detect, or lgbunet to outline crowns. Some reviewed ground is kept out of training for the comparison. It needs the training libraries.</source>
      <translation>Parta de dent o bcarnet para contar, de asfyolo para detectar o de lgbunet para delinear copas. Parte del terreno revisado se excluye del entrenamiento para la comparación. Necesita las bibliotecas de entrenamiento.</translation>
    </message>
    <message>
      <source>The starting model's</source>
      <translation>El del modelo de partida</translation>
    </message>
    <message>
      <source>Compact</source>
      <translation>Compacto</translation>
    </message>
    <message>
      <source>As in its paper</source>
      <translation>Como en su artículo</translation>
    </message>
    <message>
      <source>Size of the network</source>
      <translation>Tamaño de la red</translation>
    </message>
    <message>
      <source>Start from ImageNet weights, which are downloaded</source>
      <translation>Partir de los pesos de ImageNet, que se descargan</translation>
    </message>
    <message>
      <source>{path} is in use as the layer “{layer}”. Choose another name for the output.</source>
      <translation>{path} está en uso como la capa «{layer}». Elija otro nombre para la salida.</translation>
    </message>
    <message>
      <source>Cannot write to {target} ({reason}). The result is in {path}.</source>
      <translation>No se puede escribir en {target} ({reason}). El resultado está en {path}.</translation>
    </message>
    <message>
      <source>The area lies outside the layer's CRS. Check the layers' CRS.</source>
      <translation>El área queda fuera del SRC de la capa. Compruebe el SRC de las capas.</translation>
    </message>
    <message>
      <source>The area misses “{layer}”. Choose another.</source>
      <translation>El área queda fuera de «{layer}». Elija otra.</translation>
    </message>
    <message>
      <source>QGIS must first copy “{layer}”, and can copy {limit} megapixels. Choose a smaller area.</source>
      <translation>QGIS debe copiar primero «{layer}» y puede copiar {limit} megapíxeles. Elija un área menor.</translation>
    </message>
    <message>
      <source>Copying “{layer}”</source>
      <translation>Copiando «{layer}»</translation>
    </message>
    <message>
      <source>it could not be read or written</source>
      <translation>no se pudo leer o escribir</translation>
    </message>
    <message>
      <source>The service “{layer}” does not say how fine its imagery is. Enter its pixel size (GSD) in metres.</source>
      <translation>El servicio «{layer}» no indica la resolución de su imagen. Introduzca su tamaño de píxel (GSD) en metros.</translation>
    </message>
    <message>
      <source>QGIS could not copy “{layer}” for Crownsight ({reason}). Check the layer, the connection and the disk.</source>
      <translation>QGIS no pudo copiar «{layer}» para Crownsight ({reason}). Compruebe la capa, la conexión y el disco.</translation>
    </message>
    <message>
      <source>“{layer}” is large, so it shows only when you zoom in to 1:{scale:.0f}.</source>
      <translation>«{layer}» es grande, así que solo se muestra al acercarse a 1:{scale:.0f}.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos los archivos (*)</translation>
    </message>
    <message>
      <source>A model's name or file. By default the best shipped one for the inputs.</source>
      <translation>El nombre o el archivo de un modelo. Por defecto, el mejor de los incluidos para las entradas.</translation>
    </message>
    <message>
      <source>no answer in time</source>
      <translation>sin respuesta a tiempo</translation>
    </message>
    <message>
      <source>Canopy height model</source>
      <translation>Modelo de altura del dosel</translation>
    </message>
    <message>
      <source>Heights above ground. They make the results more accurate.</source>
      <translation>Alturas sobre el suelo. Mejoran la exactitud de los resultados.</translation>
    </message>
    <message>
      <source>Elevations, instead of a canopy height model.</source>
      <translation>Elevaciones, en lugar de un modelo de altura del dosel.</translation>
    </message>
    <message>
      <source>Without it, the ground under the DSM is estimated.</source>
      <translation>Sin él, se estima el suelo bajo el MDS.</translation>
    </message>
    <message>
      <source>Run on</source>
      <translation>Ejecutar en</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Planificador de Dask</translation>
    </message>
    <message>
      <source>The address of a cluster whose workers see the same files at the same paths.</source>
      <translation>La dirección de un clúster cuyos nodos ven los mismos archivos en las mismas rutas.</translation>
    </message>
    <message>
      <source>Stands or plots</source>
      <translation>Rodales o parcelas</translation>
    </message>
    <message>
      <source>Each polygon gets its own figures. They may overlap.</source>
      <translation>Cada polígono recibe sus propias cifras. Pueden solaparse.</translation>
    </message>
    <message>
      <source>Stand figures</source>
      <translation>Cifras por rodal</translation>
    </message>
    <message>
      <source>Trees per hectare</source>
      <translation>Árboles por hectárea</translation>
    </message>
    <message>
      <source>“{layer}” serves pictures, not values. Download the raster itself, and choose that.</source>
      <translation>«{layer}» sirve imágenes, no valores. Descargue el propio ráster y elíjalo.</translation>
    </message>
    <message>
      <source>Only for imagery without a georeference, and for a web service.</source>
      <translation>Solo para imágenes sin georreferencia y para un servicio web.</translation>
    </message>
    <message>
      <source>Area to copy from a web service</source>
      <translation>Área que copiar de un servicio web</translation>
    </message>
    <message>
      <source>More tiles of the orthophoto</source>
      <translation>Más teselas de la ortofoto</translation>
    </message>
    <message>
      <source>Red, green and blue bands</source>
      <translation>Bandas roja, verde y azul</translation>
    </message>
    <message>
      <source>All tiles give one seamless result.</source>
      <translation>Todas las teselas dan un único resultado continuo.</translation>
    </message>
    <message>
      <source>In this order. Only needed if the file does not name its bands.</source>
      <translation>En este orden. Solo hace falta si el archivo no nombra sus bandas.</translation>
    </message>
    <message>
      <source>Several tiles must be files such as GeoTIFF. Convert them first.</source>
      <translation>Varias teselas deben ser archivos como GeoTIFF. Conviértalas primero.</translation>
    </message>
    <message>
      <source>The layer “{layer}” has unsaved edits. Save them first.</source>
      <translation>La capa «{layer}» tiene ediciones sin guardar. Guárdelas primero.</translation>
    </message>
    <message>
      <source>The more accurate model</source>
      <translation>El modelo más exacto</translation>
    </message>
    <message>
      <source>Single trees</source>
      <translation>Árboles individuales</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Densidad</translation>
    </message>
    <message>
      <source>Take the count from</source>
      <translation>Tomar el conteo de</translation>
    </message>
    <message>
      <source>Its reviewed ground is kept out. A model that you trained on georeferenced imagery knows its own.</source>
      <translation>Su terreno revisado queda excluido. Un modelo que entrenó con imágenes georreferenciadas conoce el suyo.</translation>
    </message>
    <message>
      <source>Annotation file used in training</source>
      <translation>Archivo de anotaciones usado en el entrenamiento</translation>
    </message>
    <message>
      <source>By default a field called name, stand or the like.</source>
      <translation>Por defecto, un campo llamado name, stand o similar.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Field with the stands' names</source>
      <translation>Campo con los nombres de los rodales</translation>
    </message>
    <message>
      <source>Annotation files</source>
      <translation>Archivos de anotaciones</translation>
    </message>
    <message>
      <source>A folder of labelled images works too.</source>
      <translation>También sirve una carpeta de imágenes etiquetadas.</translation>
    </message>
    <message>
      <source>Or a layer of trees</source>
      <translation>O una capa de árboles</translation>
    </message>
    <message>
      <source>Choose either annotation files or a layer of trees.</source>
      <translation>Elija archivos de anotaciones o bien una capa de árboles.</translation>
    </message>
    <message>
      <source>Areas in which that layer has every tree</source>
      <translation>Áreas en las que esa capa tiene todos los árboles</translation>
    </message>
    <message>
      <source>That layer's orthophoto</source>
      <translation>La ortofoto de esa capa</translation>
    </message>
    <message>
      <source>A temporary file is deleted when QGIS closes. To keep it, import it in the panel's Models tab.</source>
      <translation>Un archivo temporal se borra al cerrar QGIS. Para conservarlo, impórtelo en la pestaña Modelos del panel.</translation>
    </message>
    <message>
      <source>Minutes to train</source>
      <translation>Minutos de entrenamiento</translation>
    </message>
    <message>
      <source>Reading and exporting come on top.</source>
      <translation>La lectura y la exportación van aparte.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <source>New model</source>
      <translation>Modelo nuevo</translation>
    </message>
    <message>
      <source>Trees trained on</source>
      <translation>Árboles usados en el entrenamiento</translation>
    </message>
    <message>
      <source>Score of the starting model on held-out ground</source>
      <translation>Puntuación del modelo de partida en terreno reservado</translation>
    </message>
    <message>
      <source>Score of the new model on held-out ground</source>
      <translation>Puntuación del modelo nuevo en terreno reservado</translation>
    </message>
    <message>
      <source>Crownsight is ready.</source>
      <translation>Crownsight está listo.</translation>
    </message>
    <message>
      <source>CROWNSIGHT_PYTHON names {python}, which cannot run Crownsight. Correct or remove the variable.</source>
      <translation>CROWNSIGHT_PYTHON indica {python}, que no puede ejecutar Crownsight. Corrija o elimine la variable.</translation>
    </message>
    <message>
      <source>Crownsight's libraries are not installed yet.</source>
      <translation>Las bibliotecas de Crownsight aún no están instaladas.</translation>
    </message>
    <message>
      <source>The installation of Crownsight's libraries did not finish.</source>
      <translation>La instalación de las bibliotecas de Crownsight no terminó.</translation>
    </message>
    <message>
      <source>Crownsight's libraries are damaged.</source>
      <translation>Las bibliotecas de Crownsight están dañadas.</translation>
    </message>
    <message>
      <source>Run “Set up Crownsight” (crownsight:setup) in the Processing toolbox or the panel.</source>
      <translation>Ejecute «Instalar Crownsight» (crownsight:setup) en la caja de herramientas de Procesos o en el panel.</translation>
    </message>
    <message>
      <source>Setup cannot write in {folder}: {reason}. Free some space, or allow writing there.</source>
      <translation>La instalación no puede escribir en {folder}: {reason}. Libere espacio, o permita escribir ahí.</translation>
    </message>
    <message>
      <source>Waiting for another setup to finish</source>
      <translation>Esperando a que termine otra instalación</translation>
    </message>
    <message>
      <source>The libraries for “{part}” are not published for this kind of computer ({system}).</source>
      <translation>Las bibliotecas de «{part}» no se publican para este tipo de equipo ({system}).</translation>
    </message>
    <message>
      <source>Getting the installer uv</source>
      <translation>Obteniendo el instalador uv</translation>
    </message>
    <message>
      <source>Preparing Python</source>
      <translation>Preparando Python</translation>
    </message>
    <message>
      <source>Downloading and installing the libraries</source>
      <translation>Descargando e instalando las bibliotecas</translation>
    </message>
    <message>
      <source>Testing with a real inference</source>
      <translation>Probando con una inferencia real</translation>
    </message>
    <message>
      <source>Setup stopped at “{step}”. {cure} The log is {log}.</source>
      <translation>La instalación se detuvo en «{step}». {cure} El registro es {log}.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and try again.</source>
      <translation>El disco está lleno. Libere espacio e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The server's certificate is not trusted. Behind a company proxy, add its certificate to the system's.</source>
      <translation>El certificado del servidor no es de confianza. Tras un proxy de empresa, añada su certificado a los del sistema.</translation>
    </message>
    <message>
      <source>The download failed. Check the internet connection and the proxy in QGIS's network options, and try again.</source>
      <translation>La descarga falló. Compruebe la conexión a internet y el proxy en las opciones de red de QGIS, e inténtelo de nuevo.</translation>
    </message>
    <message>
      <source>The libraries do not exist for this system, or its version is too old.</source>
      <translation>Las bibliotecas no existen para este sistema, o su versión es demasiado antigua.</translation>
    </message>
    <message>
      <source>Try again with “Repair”.</source>
      <translation>Inténtelo de nuevo con «Reparar».</translation>
    </message>
    <message>
      <source>The download of uv does not match its checksum and was discarded. Try again, or install uv yourself.</source>
      <translation>La descarga de uv no coincide con su suma de verificación y se descartó. Inténtelo de nuevo, o instale uv usted mismo.</translation>
    </message>
    <message>
      <source>Crownsight's process ended unexpectedly (exit code {code}). If the computer ran out of memory, close other programs and try again. If it happens every time, run “Set up Crownsight” with “Repair”.</source>
      <translation>El proceso de Crownsight terminó inesperadamente (código de salida {code}). Si el equipo se quedó sin memoria, cierre otros programas e inténtelo de nuevo. Si ocurre siempre, ejecute «Instalar Crownsight» con «Reparar».</translation>
    </message>
    <message>
      <source>{value:.2g} trees per cell</source>
      <translation>{value:.2g} árboles por celda</translation>
    </message>
    <message>
      <source>{value:g} trees/ha</source>
      <translation>{value:g} árboles/ha</translation>
    </message>
    <message>
      <source>{value:g}% cover</source>
      <translation>{value:g} % de cobertura</translation>
    </message>
    <message>
      <source>{value:g} m</source>
      <translation>{value:g} m</translation>
    </message>
    <message>
      <source>trees/ac</source>
      <translation>árboles/ac</translation>
    </message>
    <message>
      <source>trees/ha</source>
      <translation>árboles/ha</translation>
    </message>
    <message>
      <source>% cover</source>
      <translation>% de cobertura</translation>
    </message>
    <message>
      <source>% survival</source>
      <translation>% de supervivencia</translation>
    </message>
    <message>
      <source>% stocked</source>
      <translation>% poblado</translation>
    </message>
    <message>
      <source>trees in heights, not in imagery</source>
      <translation>árboles en las alturas, no en la imagen</translation>
    </message>
    <message>
      <source>trees in imagery, not in heights</source>
      <translation>árboles en la imagen, no en las alturas</translation>
    </message>
    <message>
      <source> See height_flag in {0} of the zones.</source>
      <translation> Vea height_flag en {0} de las zonas.</translation>
    </message>
    <message>
      <source>Imagery and heights disagree: {0} ha look open but have tall heights, and {1} ha look wooded but have none.{2} If they are from different years, run again without heights.</source>
      <translation>La imagen y las alturas no concuerdan: {0} ha parecen abiertas pero tienen alturas grandes, y {1} ha parecen arboladas pero no las tienen.{2} Si son de años distintos, repita sin alturas.</translation>
    </message>
    <message>
      <source>{0} was made by a newer Crownsight. Upgrade Crownsight to use it.</source>
      <translation>{0} se creó con un Crownsight más reciente. Actualice Crownsight para usarlo.</translation>
    </message>
    <message>
      <source>The card of {0} is damaged ({1}). Copy or train the model again.</source>
      <translation>La ficha de {0} está dañada ({1}). Copie o entrene el modelo de nuevo.</translation>
    </message>
    <message>
      <source>tile size</source>
      <translation>tamaño de tesela</translation>
    </message>
    <message>
      <source>pixel size</source>
      <translation>tamaño de píxel</translation>
    </message>
    <message>
      <source>crown range</source>
      <translation>rango de copas</translation>
    </message>
    <message>
      <source>This job's checkpoint was damaged, and has been removed. Run it again.</source>
      <translation>El punto de control de esta tarea estaba dañado y se eliminó. Ejecútela de nuevo.</translation>
    </message>
    <message>
      <source>Cannot write the checkpoint in {0} ({1}). Name a folder with room as --checkpoint.</source>
      <translation>No se puede escribir el punto de control en {0} ({1}). Indique una carpeta con espacio en --checkpoint.</translation>
    </message>
    <message>
      <source>Cannot keep a checkpoint in {0} ({1}). Run again, or name another with --checkpoint.</source>
      <translation>No se puede guardar un punto de control en {0} ({1}). Repita, o indique otra carpeta con --checkpoint.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {0}. Check that `dask scheduler` runs.</source>
      <translation>Ningún planificador de Dask responde en {0}. Compruebe que `dask scheduler` está en marcha.</translation>
    </message>
    <message>
      <source>The scheduler at {0} has no workers. Start some with `dask worker {1}`.</source>
      <translation>El planificador en {0} no tiene trabajadores. Inicie alguno con `dask worker {1}`.</translation>
    </message>
    <message>
      <source>The cluster's workers keep dying on this job. See their logs and memory.</source>
      <translation>Los trabajadores del clúster fallan una y otra vez en esta tarea. Revise sus registros y su memoria.</translation>
    </message>
    <message>
      <source>The scheduler at {0} went away. Start it again, and run again.</source>
      <translation>Se perdió el planificador en {0}. Inícielo otra vez y repita la tarea.</translation>
    </message>
    <message>
      <source>{0} would be a model file. Give it the extension .onnx.</source>
      <translation>{0} sería un archivo de modelo. Póngale la extensión .onnx.</translation>
    </message>
    <message>
      <source>There is no model {0}. Give an .onnx file or one of: {1}.</source>
      <translation>No existe el modelo {0}. Indique un archivo .onnx o uno de estos: {1}.</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight model: it has no card. Use one that Crownsight trained.</source>
      <translation>{0} no es un modelo de Crownsight: no tiene ficha. Use uno entrenado con Crownsight.</translation>
    </message>
    <message>
      <source>{0} is a model for `{1}`. Choose one for `{2}`.</source>
      <translation>{0} es un modelo para `{1}`. Elija uno para `{2}`.</translation>
    </message>
    <message>
      <source>its card has no threshold for {0}</source>
      <translation>su ficha no tiene umbral para {0}</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, too coarse to {1} trees: {2} needs {3} m or finer. Use finer imagery.</source>
      <translation>Los píxeles de la imagen miden {0} m, demasiado para `{1}`: {2} necesita {3} m o menos. Use una imagen más fina.</translation>
    </message>
    <message>
      <source>{0} is over {1} GB, which no model is. Give an .onnx file.</source>
      <translation>{0} ocupa más de {1} GB, y ningún modelo es tan grande. Indique un archivo .onnx.</translation>
    </message>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>No se puede leer {0}: {1}.</translation>
    </message>
    <message>
      <source>{0} keeps weights in other files, which a Crownsight model never does. Use another.</source>
      <translation>{0} guarda pesos en otros archivos, cosa que un modelo de Crownsight nunca hace. Use otro.</translation>
    </message>
    <message>
      <source>{0} is damaged or is not a model file ({1}). Copy or train the model again.</source>
      <translation>{0} está dañado o no es un archivo de modelo ({1}). Copie o entrene el modelo de nuevo.</translation>
    </message>
    <message>
      <source>{0} gives a density but no points. Leave out --points, or use `detect` for trees.</source>
      <translation>{0} da una densidad, pero no puntos. Omita --points, o use `detect` para obtener árboles.</translation>
    </message>
    <message>
      <source>Finding the trees</source>
      <translation>Buscando los árboles</translation>
    </message>
    <message>
      <source>Running {0}</source>
      <translation>Ejecutando {0}</translation>
    </message>
    <message>
      <source>An interrupted run had done {0}; this one went on from there.</source>
      <translation>Una ejecución interrumpida había hecho el {0}; esta siguió desde ahí.</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area: all is no-data, transparent, black or white.</source>
      <translation>{0} no tiene ningún píxel válido en el área: todo es sin datos, transparente, negro o blanco.</translation>
    </message>
    <message>
      <source>{0} of the area has no height, and was judged from the imagery alone.</source>
      <translation>El {0} del área no tiene altura y se evaluó solo con la imagen.</translation>
    </message>
    <message>
      <source>The area is too large for one job: {0} takes up to {1} ha within {2} km. Run it in parts with --extent.</source>
      <translation>El área es demasiado grande para una tarea: {0} admite hasta {1} ha dentro de {2} km. Hágala por partes con --extent.</translation>
    </message>
    <message>
      <source>Bands {0} were read, as in training. --bands names others.</source>
      <translation>Se leyeron las bandas {0}, como en el entrenamiento. Indique otras con --bands.</translation>
    </message>
    <message>
      <source>The extent takes four numbers, xmin,ymin,xmax,ymax, with each minimum below its maximum.</source>
      <translation>La extensión son cuatro números, xmin,ymin,xmax,ymax, con cada mínimo menor que su máximo.</translation>
    </message>
    <message>
      <source>The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.</source>
      <translation>La extensión queda fuera de la imagen. Indique xmin,ymin,xmax,ymax en el SRC de la imagen.</translation>
    </message>
    <message>
      <source>its driver or libraries did not load</source>
      <translation>no se cargaron su controlador o sus bibliotecas</translation>
    </message>
    <message>
      <source>There is no device {0}. Choose auto, cpu or gpu.</source>
      <translation>No existe el dispositivo {0}. Elija auto, cpu o gpu.</translation>
    </message>
    <message>
      <source>this installation has the CPU build of ONNX Runtime</source>
      <translation>esta instalación tiene la versión para CPU de ONNX Runtime</translation>
    </message>
    <message>
      <source>No usable GPU was found ({0}). Use --device cpu, or install the GPU build.</source>
      <translation>No se encontró ninguna GPU utilizable ({0}). Ponga --device en CPU, o instale la versión para GPU.</translation>
    </message>
    <message>
      <source>The CPU was used because the GPU failed ({0}).</source>
      <translation>Se usó la CPU porque la GPU falló ({0}).</translation>
    </message>
    <message>
      <source>its inputs or outputs do not fit its card</source>
      <translation>sus entradas o salidas no corresponden a su ficha</translation>
    </message>
    <message>
      <source>its answer was not a number</source>
      <translation>su respuesta no fue un número</translation>
    </message>
    <message>
      <source>The GPU failed ({0}). Run again with --device cpu.</source>
      <translation>La GPU falló ({0}). Repita con --device en CPU.</translation>
    </message>
    <message>
      <source>Close other programs.</source>
      <translation>Cierre otros programas.</translation>
    </message>
    <message>
      <source>Close other programs, or use --device cpu.</source>
      <translation>Cierre otros programas, o ponga --device en CPU.</translation>
    </message>
    <message>
      <source>There is too little memory on the {0} device for one tile. {1}</source>
      <translation>El dispositivo {0} no tiene memoria suficiente para una tesela. {1}</translation>
    </message>
    <message>
      <source>This job needs Crownsight's '{0}' extra. Add it in the plugin's setup, or run `pip install ".[{1}]"` in Crownsight's folder.</source>
      <translation>Esta tarea necesita el complemento «{0}» de Crownsight. Añádalo en la instalación, o ejecute `pip install ".[{1}]"` en la carpeta de Crownsight.</translation>
    </message>
    <message>
      <source>{0} cannot be {1}. Give {2} to {3}.</source>
      <translation>{0} no puede ser {1}. Indique de {2} a {3}.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Evaluando</translation>
    </message>
    <message>
      <source>Reading points</source>
      <translation>Leyendo los puntos</translation>
    </message>
    <message>
      <source>The points span more than 200 km. Check their CRS, or run them in parts.</source>
      <translation>Los puntos abarcan más de 200 km. Compruebe su SRC, o procéselos por partes.</translation>
    </message>
    <message>
      <source>Every point of {0} is withheld or classed as noise. Check its classes.</source>
      <translation>Todos los puntos de {0} están retenidos o clasificados como ruido. Compruebe sus clases.</translation>
    </message>
    <message>
      <source>{0} points are missing</source>
      <translation>faltan {0} puntos</translation>
    </message>
    <message>
      <source>{0} holds no points. Give a LAS or LAZ file that does.</source>
      <translation>{0} no contiene puntos. Indique un archivo LAS o LAZ que los tenga.</translation>
    </message>
    <message>
      <source>The point clouds are in different CRSs. Run each set on its own, or reproject them first.</source>
      <translation>Las nubes de puntos tienen SRC distintos. Procese cada grupo por separado, o reproyéctelas antes.</translation>
    </message>
    <message>
      <source>{0} holds no .las or .laz file. Give the folder that has the point clouds.</source>
      <translation>{0} no contiene archivos .las ni .laz. Indique la carpeta con las nubes de puntos.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a point cloud ({1}). Check that the file is complete.</source>
      <translation>No se puede leer {0} como nube de puntos ({1}). Compruebe que el archivo está completo.</translation>
    </message>
    <message>
      <source>--bands takes the red, green and blue of {0}: three numbers from 1 to {1}.</source>
      <translation>--bands espera el rojo, el verde y el azul de {0}: tres números de 1 a {1}.</translation>
    </message>
    <message>
      <source>{0} has {1}, and trees are found in red, green and blue. Give a colour orthophoto; a height raster goes in --chm or --dsm.</source>
      <translation>{0} tiene {1}, y los árboles se buscan en rojo, verde y azul. Indique una ortofoto en color; un ráster de alturas va en --chm o --dsm.</translation>
    </message>
    <message>
      <source>no bands</source>
      <translation>cero bandas</translation>
    </message>
    <message>
      <source>one band</source>
      <translation>una banda</translation>
    </message>
    <message>
      <source>two bands</source>
      <translation>dos bandas</translation>
    </message>
    <message>
      <source>{0} does not say which of its {1} bands are red, green and blue. Name them with --bands, such as --bands 3,2,1.</source>
      <translation>{0} no dice cuáles de sus {1} bandas son rojo, verde y azul. Indíquelas en --bands, por ejemplo 3,2,1.</translation>
    </message>
    <message>
      <source>Mapping the cover</source>
      <translation>Cartografiando la cobertura</translation>
    </message>
    <message>
      <source>{0} has no field '{1}'. Choose one of: {2}.</source>
      <translation>{0} no tiene el campo «{1}». Elija uno de estos: {2}.</translation>
    </message>
    <message>
      <source>'{0}' in row {1} of the field '{2}' of {3} is not clearly a number. Write it without a unit or a thousands separator, and with a decimal point.</source>
      <translation>«{0}», en la fila {1} del campo «{2}» de {3}, no es claramente un número. Escríbalo sin unidad ni separador de miles, y con punto decimal.</translation>
    </message>
    <message>
      <source>Tracing the gaps</source>
      <translation>Trazando los claros</translation>
    </message>
    <message>
      <source>--gsd is a pixel's size in metres, at least {0}, such as 0.1 for 10 cm.</source>
      <translation>--gsd es el tamaño de un píxel en metros, al menos {0}, por ejemplo 0.1 para 10 cm.</translation>
    </message>
    <message>
      <source>{0} has no georeference. Give its pixel size in metres with --gsd.</source>
      <translation>{0} no está georreferenciado. Indique su tamaño de píxel en metros con --gsd.</translation>
    </message>
    <message>
      <source>--gsd was not used: the georeference gives {0} m.</source>
      <translation>No se usó --gsd: la georreferencia da {0} m.</translation>
    </message>
    <message>
      <source>{0} has no CRS. Name it with --crs, or give the pixel size in metres with --gsd.</source>
      <translation>{0} no tiene SRC. Indíquelo con --crs, o dé el tamaño de píxel en metros con --gsd.</translation>
    </message>
    <message>
      <source>The imagery has no CRS, so its map units were taken as metres. If they are not, give --crs or --gsd.</source>
      <translation>La imagen no tiene SRC, así que sus unidades se tomaron como metros. Si no lo son, indique --crs o --gsd.</translation>
    </message>
    <message>
      <source>The area is so large that hectares at its edge would be {0} off in this CRS. Run it in parts with --extent, or reproject it to a local CRS such as UTM.</source>
      <translation>El área es tan grande que en este SRC las hectáreas de su borde errarían un {0}. Hágala por partes con --extent, o reproyéctela a un SRC local como UTM.</translation>
    </message>
    <message>
      <source>{0} is not a known CRS. Give a code such as EPSG:32633.</source>
      <translation>{0} no es un SRC conocido. Indique un código como EPSG:32633.</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS</source>
      <translation>Las coordenadas de {0} no corresponden a su SRC</translation>
    </message>
    <message>
      <source>{0}: they are not on the Earth. Name the right one with --crs.</source>
      <translation>{0}: no están en la Tierra. Indique el correcto con --crs.</translation>
    </message>
    <message>
      <source>{0}: its pixels would be {1} m. Name the right one with --crs.</source>
      <translation>{0}: sus píxeles medirían {1} m. Indique el correcto con --crs.</translation>
    </message>
    <message>
      <source>{0} holds elevations ({1} to {2} m), not heights above ground. Pass it with --dsm, and a terrain model with --dtm if you have one.</source>
      <translation>{0} contiene elevaciones ({1} a {2} m), no alturas sobre el suelo. Indíquelo en --dsm, y un modelo del terreno en --dtm si lo tiene.</translation>
    </message>
    <message>
      <source>{0} reaches {1} m, and no tree does. If it holds elevations, pass it with --dsm. If it is in feet or centimetres, declare that as the band's unit or scale.</source>
      <translation>{0} llega a {1} m, y ningún árbol lo hace. Si contiene elevaciones, indíquelo en --dsm. Si está en pies o centímetros, declárelo como unidad o escala de la banda.</translation>
    </message>
    <message>
      <source>{0} have no ground in common under the image. Check their extents and CRSs.</source>
      <translation>{0} no tienen terreno en común bajo la imagen. Compruebe sus extensiones y SRC.</translation>
    </message>
    <message>
      <source>{0} do not fit together: their difference runs from {1} to {2} m, and no one shift brings bare ground to zero. Check that they are not swapped and share a unit and a vertical datum, or leave out --dtm to have the ground estimated.</source>
      <translation>{0} no encajan: su diferencia va de {1} a {2} m, y ningún desplazamiento deja el suelo desnudo en cero. Compruebe que no están intercambiados y que comparten unidad y datum vertical, u omita --dtm para que se estime el suelo.</translation>
    </message>
    <message>
      <source>Give either --chm, or --dsm with or without --dtm, but not both.</source>
      <translation>Indique --chm, o bien --dsm con o sin --dtm, pero no ambos.</translation>
    </message>
    <message>
      <source>A terrain model has no trees in it. Give --dsm with --dtm, or a canopy height model as --chm.</source>
      <translation>Un modelo del terreno no contiene árboles. Indique --dsm junto con --dtm, o bien --chm.</translation>
    </message>
    <message>
      <source>The canopy height model declares 0 as no-data. Those cells were taken as bare ground.</source>
      <translation>El modelo de altura del dosel declara 0 como sin datos. Esas celdas se tomaron como suelo desnudo.</translation>
    </message>
    <message>
      <source>The DSM {0} and the DTM {1}</source>
      <translation>El MDS {0} y el MDT {1}</translation>
    </message>
    <message>
      <source>No bare ground shows in the DSM, so it could not be checked that the DTM shares its datum.</source>
      <translation>En el MDS no se ve suelo desnudo, así que no se pudo comprobar que el MDT comparte su datum.</translation>
    </message>
    <message>
      <source>{0} m higher in the DSM</source>
      <translation>{0} m más alto en el MDS</translation>
    </message>
    <message>
      <source>{0} m lower in the DSM</source>
      <translation>{0} m más bajo en el MDS</translation>
    </message>
    <message>
      <source>Bare ground lies {0} than in the DTM, as on different vertical datums. Heights were corrected so that it reads zero.</source>
      <translation>El suelo desnudo está {0} que en el MDT, como con datums verticales distintos. Se corrigieron las alturas para que dé cero.</translation>
    </message>
    <message>
      <source>The ground was estimated from the DSM. Heights are left empty more than {0} m from any ground that shows in it; a terrain model (--dtm) would fill them in.</source>
      <translation>El suelo se estimó a partir del MDS. Las alturas quedan vacías a más de {0} m de cualquier suelo visible; un modelo del terreno (--dtm) las completaría.</translation>
    </message>
    <message>
      <source>{0} misses the image: it has only no-data there. Give heights of the same place.</source>
      <translation>{0} no cubre la imagen: allí no tiene datos. Indique alturas del mismo lugar.</translation>
    </message>
    <message>
      <source>{0} holds complex numbers. Give a colour orthophoto.</source>
      <translation>{0} contiene números complejos. Indique una ortofoto en color.</translation>
    </message>
    <message>
      <source>The imagery does not name its bands, so 1, 2 and 3 were taken as red, green and blue (--bands).</source>
      <translation>La imagen no nombra sus bandas, así que 1, 2 y 3 se tomaron como rojo, verde y azul (--bands).</translation>
    </message>
    <message>
      <source>{0} has no valid pixel with colour in it. Check its no-data settings and --bands.</source>
      <translation>{0} no tiene ningún píxel válido con color. Compruebe su valor sin datos y --bands.</translation>
    </message>
    <message>
      <source>Looking at the imagery</source>
      <translation>Examinando la imagen</translation>
    </message>
    <message>
      <source>Reading the canopy</source>
      <translation>Leyendo el dosel</translation>
    </message>
    <message>
      <source>{0} is not a canopy mask: it holds values other than 0, 1 and 255. Make one with `crownsight segment --mask`, or give --threshold for a canopy height model.</source>
      <translation>{0} no es una máscara del dosel: tiene valores distintos de 0, 1 y 255. Cree una con `crownsight segment --mask`, o indique --threshold para un modelo de altura del dosel.</translation>
    </message>
    <message>
      <source>{0} has {1} bands, and a mask has one. Make it with `crownsight segment --mask`.</source>
      <translation>{0} tiene {1} bandas, y una máscara tiene una. Créela con `crownsight segment --mask`.</translation>
    </message>
    <message>
      <source>The mask declares 0 as no-data, which would leave no open ground. It was read as open ground.</source>
      <translation>La máscara declara 0 como sin datos, lo que no dejaría terreno abierto. Se leyó como terreno abierto.</translation>
    </message>
    <message>
      <source>Finding the tiles</source>
      <translation>Buscando las teselas</translation>
    </message>
    <message>
      <source>an empty list</source>
      <translation>una lista vacía</translation>
    </message>
    <message>
      <source>There is no {0} in {1}. Give a raster file.</source>
      <translation>No hay {0} en {1}. Indique un archivo ráster.</translation>
    </message>
    <message>
      <source>height raster</source>
      <translation>ráster de alturas</translation>
    </message>
    <message>
      <source>{0} holds no raster band. Leave it out.</source>
      <translation>{0} no contiene ninguna banda ráster. Omítalo.</translation>
    </message>
    <message>
      <source>{0} is rotated or has no georeference, so it cannot join other tiles. Run it alone.</source>
      <translation>{0} está girado o no está georreferenciado, así que no puede unirse a otras teselas. Procéselo solo.</translation>
    </message>
    <message>
      <source>{0} and {1} have different CRSs. Reproject one, or run them apart.</source>
      <translation>{0} y {1} tienen SRC distintos. Reproyecte uno, o procéselos por separado.</translation>
    </message>
    <message>
      <source>{0} and {1} have different bands, types or units. Run them apart.</source>
      <translation>{0} y {1} tienen bandas, tipos o unidades distintos. Procéselos por separado.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a raster ({1}). Check that the file is there and complete.</source>
      <translation>No se puede leer {0} como ráster ({1}). Compruebe que el archivo existe y está completo.</translation>
    </message>
    <message>
      <source>{0} would be a GeoTIFF. Give it the extension .tif.</source>
      <translation>{0} sería un GeoTIFF. Póngale la extensión .tif.</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room.</source>
      <translation>No se puede escribir {0} ({1}). Compruebe que hay espacio en el disco.</translation>
    </message>
    <message>
      <source>{0} is a colour picture, not heights. Give the raster with the values themselves.</source>
      <translation>{0} es una imagen en color, no alturas. Indique el ráster con los propios valores.</translation>
    </message>
    <message>
      <source>{0} misses the image. Check that it shows the same place, and that its CRS is right.</source>
      <translation>{0} no cubre la imagen. Compruebe que muestra el mismo lugar y que su SRC es correcto.</translation>
    </message>
    <message>
      <source>{0} has no georeference. Georeference it first.</source>
      <translation>{0} no está georreferenciado. Georreferéncielo antes.</translation>
    </message>
    <message>
      <source>{0} has no georeference, so it cannot be laid on the image. Georeference it first.</source>
      <translation>{0} no está georreferenciado, así que no se puede superponer a la imagen. Georreferéncielo antes.</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS. Assign the right one to it.</source>
      <translation>Las coordenadas de {0} no corresponden a su SRC. Asígnele el correcto.</translation>
    </message>
    <message>
      <source>{0} is a table without geometry. Give a layer of polygons or points.</source>
      <translation>{0} es una tabla sin geometría. Indique una capa de polígonos o puntos.</translation>
    </message>
    <message>
      <source>The extension of {0} names no single vector format. Use .gpkg.</source>
      <translation>La extensión de {0} no identifica un formato vectorial. Use .gpkg.</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room, or use .gpkg.</source>
      <translation>No se puede escribir {0} ({1}). Compruebe que hay espacio en el disco, o use .gpkg.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a vector layer ({1}). Save it again as a GeoPackage.</source>
      <translation>No se puede leer {0} como capa vectorial ({1}). Guárdelo de nuevo como GeoPackage.</translation>
    </message>
    <message>
      <source>A layer's coordinates do not fit its CRS, {0} ({1}). Assign the right CRS and save it as a GeoPackage.</source>
      <translation>Las coordenadas de una capa no corresponden a su SRC, {0} ({1}). Asigne el SRC correcto y guárdela como GeoPackage.</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Zones are stand or plot polygons.</source>
      <translation>{0} no contiene polígonos. Las zonas son polígonos de rodales o parcelas.</translation>
    </message>
    <message>
      <source>No polygon of {0} touches the image. Check the layer and its CRS.</source>
      <translation>Ningún polígono de {0} toca la imagen. Compruebe la capa y su SRC.</translation>
    </message>
    <message>
      <source>Give reviewed plots from `crownsight check-plots` as --checks, or a crew's as --field-plots.</source>
      <translation>Indique parcelas de control revisadas en --checks, o las de una brigada en --field-plots.</translation>
    </message>
    <message>
      <source>--strata is for field plots. Check plots keep the strata that they were drawn in.</source>
      <translation>--strata es para parcelas de campo. Las de control conservan los estratos en que se sortearon.</translation>
    </message>
    <message>
      <source>That leaves nothing to measure. Review the plots, and save them.</source>
      <translation>Así no queda nada que medir. Revise las parcelas y guárdelas.</translation>
    </message>
    <message>
      <source>Writing the result</source>
      <translation>Escribiendo el resultado</translation>
    </message>
    <message>
      <source>{0} was drawn over other ground than the stands of {1}. Draw new check plots.</source>
      <translation>{0} se sorteó sobre un terreno distinto de los rodales de {1}. Sortee nuevas parcelas de control.</translation>
    </message>
    <message>
      <source>No proposed tree was rejected and none was added. Plots drawn blind, without the model's trees, are a harder test.</source>
      <translation>No se rechazó ningún árbol propuesto ni se añadió ninguno. Las parcelas a ciegas, sin los árboles del modelo, son una prueba más dura.</translation>
    </message>
    <message>
      <source>The count is corrected by the field plots alone, and not by the check plots.</source>
      <translation>El conteo se corrige solo con las parcelas de campo, no con las de control.</translation>
    </message>
    <message>
      <source>{0} is a {1}, and only {2} adapts. Fine-tune it with `train`.</source>
      <translation>{0} es un {1}, y solo {2} se adapta. Ajústelo con `train`.</translation>
    </message>
    <message>
      <source>No labels of another site were given, so the model adapted on these patches alone.</source>
      <translation>No se dieron etiquetas de otro sitio, así que el modelo se adaptó solo con estos sectores.</translation>
    </message>
    <message>
      <source>target only</source>
      <translation>solo el destino</translation>
    </message>
    <message>
      <source>There is nothing to draw. Ask for some --plots or --points.</source>
      <translation>No hay nada que sortear. Pida algunas --plots o --points.</translation>
    </message>
    <message>
      <source>Writing the plots</source>
      <translation>Escribiendo las parcelas</translation>
    </message>
    <message>
      <source>The ground holds only {0} plots, so all of it is to be reviewed.</source>
      <translation>En el terreno solo caben {0} parcelas, así que hay que revisarlo entero.</translation>
    </message>
    <message>
      <source>--count-only gives one total for the whole image. Leave out -o, --zones and --extent.</source>
      <translation>--count-only da un solo total para toda la imagen. Omita -o, --zones y --extent.</translation>
    </message>
    <message>
      <source>Points are the peaks of the density raster. Name that too, with --output.</source>
      <translation>Los puntos son los picos del ráster de densidad. Indique también este con --output.</translation>
    </message>
    <message>
      <source>{0} does not use heights, so they had no effect on the count.</source>
      <translation>{0} no usa alturas, así que no influyeron en el conteo.</translation>
    </message>
    <message>
      <source>The model is damaged: its density does not fit its card. Copy or train it again.</source>
      <translation>El modelo está dañado: su densidad no corresponde a su ficha. Cópielo o entrénelo de nuevo.</translation>
    </message>
    <message>
      <source>trees per cell</source>
      <translation>árboles por celda</translation>
    </message>
    <message>
      <source>{0} has no valid pixel. Check its no-data settings.</source>
      <translation>{0} no tiene ningún píxel válido. Compruebe su valor sin datos.</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees, and would miss seedlings. Mark the seedlings in a few patches of your imagery, train on them (`crownsight train --model asfyolo --data LABELS -o seedlings.onnx`), and choose that model.</source>
      <translation>{0} es un modelo para árboles adultos y pasaría por alto las plántulas. Marque las plántulas en algunos sectores de su imagen, entrene con ellas y elija ese modelo.</translation>
    </message>
    <message>
      <source>{0} learnt crowns from {1} m across, and misses smaller ones.</source>
      <translation>{0} aprendió copas desde {1} m de ancho y pasa por alto las menores.</translation>
    </message>
    <message>
      <source>{0} It does not find seedlings.</source>
      <translation>{0} No detecta plántulas.</translation>
    </message>
    <message>
      <source>{0} learnt with heights. Without them it may take weeds for seedlings.</source>
      <translation>{0} aprendió con alturas. Sin ellas puede tomar malezas por plántulas.</translation>
    </message>
    <message>
      <source>The view is so wide that only its centre is prepared. Zoom in to outline crowns.</source>
      <translation>La vista es tan amplia que solo se prepara su centro. Acérquese para delinear copas.</translation>
    </message>
    <message>
      <source>No ground is marked as reviewed, so there is nothing to score. Review a patch first.</source>
      <translation>No hay terreno marcado como revisado, así que no hay nada que evaluar. Revise antes un sector.</translation>
    </message>
    <message>
      <source>{0} has no reviewed area outside check plots. Mark some ground as reviewed, and save.</source>
      <translation>{0} no tiene áreas revisadas fuera de las parcelas de control. Marque terreno como revisado y guarde.</translation>
    </message>
    <message>
      <source>Exporting images</source>
      <translation>Exportando las imágenes</translation>
    </message>
    <message>
      <source>{0} plain points were exported as boxes of {1} m.</source>
      <translation>{0} puntos simples se exportaron como cajas de {1} m.</translation>
    </message>
    <message>
      <source>{0} would be a ZIP archive. Give it the extension .zip.</source>
      <translation>{0} sería un archivo ZIP. Póngale la extensión .zip.</translation>
    </message>
    <message>
      <source>There is no format '{0}'. Choose one of {1}.</source>
      <translation>No existe el formato «{0}». Elija entre {1}.</translation>
    </message>
    <message>
      <source>Give a tile size of {0} to {1} pixels.</source>
      <translation>Indique un tamaño de tesela de {0} a {1} píxeles.</translation>
    </message>
    <message>
      <source>Give a point size above 0 and up to 100 metres.</source>
      <translation>Indique un tamaño de punto mayor que 0 y de hasta 100 metros.</translation>
    </message>
    <message>
      <source>The resolution must be between {0} and {1} m.</source>
      <translation>La resolución debe estar entre {0} y {1} m.</translation>
    </message>
    <message>
      <source>Give either --dsm, with --dtm if you have one, or --points.</source>
      <translation>Indique --dsm (con --dtm si lo tiene), o bien --points.</translation>
    </message>
    <message>
      <source>The ground was estimated where the points have no ground class. Heights are empty far from it.</source>
      <translation>El suelo se estimó donde los puntos no tienen clase de suelo. Lejos de él, las alturas quedan vacías.</translation>
    </message>
    <message>
      <source>The points declare no CRS, so they were taken as metres and the result has none. Set it with --crs.</source>
      <translation>Los puntos no declaran SRC, así que se tomaron en metros y el resultado no tiene ninguno. Fíjelo con --crs.</translation>
    </message>
    <message>
      <source>Measuring heights</source>
      <translation>Midiendo las alturas</translation>
    </message>
    <message>
      <source>No ground shows anywhere in the input, so heights above it cannot be known. Use a DSM with a terrain model (--dtm), or a point cloud with a ground class.</source>
      <translation>No se ve suelo en ninguna parte de la entrada, así que no se pueden conocer las alturas sobre él. Use un MDS con un modelo del terreno (--dtm), o una nube de puntos con clase de suelo.</translation>
    </message>
    <message>
      <source>{0} is a file. An inventory is a folder: give it another name.</source>
      <translation>{0} es un archivo. Un inventario es una carpeta: póngale otro nombre.</translation>
    </message>
    <message>
      <source>--minutes must be more than zero, and at most {0}.</source>
      <translation>--minutes debe ser mayor que cero y como máximo {0}.</translation>
    </message>
    <message>
      <source>--seed must not be negative.</source>
      <translation>--seed no puede ser negativo.</translation>
    </message>
    <message>
      <source>{0} is not one of your own models. Yours are: {1}.</source>
      <translation>{0} no es uno de sus modelos. Los suyos son: {1}.</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>ninguno todavía</translation>
    </message>
    <message>
      <source>{0} cannot name a model. Use up to 80 letters, digits, spaces and dashes.</source>
      <translation>{0} no sirve como nombre de modelo. Use hasta 80 letras, dígitos, espacios y guiones.</translation>
    </message>
    <message>
      <source>{0} is the name of a shipped model. Give yours another name.</source>
      <translation>{0} es el nombre de un modelo incluido. Póngale otro al suyo.</translation>
    </message>
    <message>
      <source>You have a model named {0}. Choose another name, or pass --overwrite.</source>
      <translation>Ya tiene un modelo llamado {0}. Elija otro nombre.</translation>
    </message>
    <message>
      <source>Cannot rename {0}: {1}. Close the programs that use it.</source>
      <translation>No se puede renombrar {0}: {1}. Cierre los programas que lo usan.</translation>
    </message>
    <message>
      <source>Cannot remove {0}: {1}. Close the programs that use it.</source>
      <translation>No se puede eliminar {0}: {1}. Cierre los programas que lo usan.</translation>
    </message>
    <message>
      <source>That is outside the image. Click a crown on the image, or drag a box around one.</source>
      <translation>Eso queda fuera de la imagen. Haga clic en una copa de la imagen, o arrastre una caja a su alrededor.</translation>
    </message>
    <message>
      <source>The trees can come from only one of --detector, --text and --prompts. Choose one.</source>
      <translation>Los árboles solo pueden venir de uno de --detector, --text y --prompts. Elija uno.</translation>
    </message>
    <message>
      <source>The box and text thresholds are scores. Give values above 0 and at most 1.</source>
      <translation>Los umbrales de caja y de texto son puntuaciones. Indique valores mayores que 0 y de hasta 1.</translation>
    </message>
    <message>
      <source>No crown fits between --min-area and --max-area. Give square metres, the smaller one first.</source>
      <translation>Ninguna copa cabe entre --min-area y --max-area. Indique metros cuadrados, primero el menor.</translation>
    </message>
    <message>
      <source>The crown width is in metres. Give a value above 0.</source>
      <translation>El ancho de copa va en metros. Indique un valor mayor que 0.</translation>
    </message>
    <message>
      <source>No new crown was found in the area.</source>
      <translation>No se encontró ninguna copa nueva en el área.</translation>
    </message>
    <message>
      <source>Say what was planted in one way: --spacing, --planted or --planted-field. For natural regeneration, give only --replant-below.</source>
      <translation>Diga lo plantado de una sola forma: --spacing, --planted o --planted-field. Para regeneración natural, indique solo --replant-below.</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Give the planted stands.</source>
      <translation>{0} no contiene polígonos. Indique los rodales plantados.</translation>
    </message>
    <message>
      <source>No seedling of {0} is in a stand of {1}. Check both layers and their CRS.</source>
      <translation>Ninguna plántula de {0} está en un rodal de {1}. Compruebe ambas capas y su SRC.</translation>
    </message>
    <message>
      <source>The stands' coordinates do not fit their CRS. Assign the right CRS.</source>
      <translation>Las coordenadas de los rodales no corresponden a su SRC. Asigne el SRC correcto.</translation>
    </message>
    <message>
      <source>The layers have no CRS. Assign one, or give the metres in one map unit with --gsd.</source>
      <translation>Las capas no tienen SRC. Asigne uno, o indique con --gsd los metros de una unidad del mapa.</translation>
    </message>
    <message>
      <source>No stand touches {0}. Check the stands and their CRS.</source>
      <translation>Ningún rodal toca {0}. Compruebe los rodales y su SRC.</translation>
    </message>
    <message>
      <source>{0} has no seedling of the class '{1}'. Its classes are: {2}.</source>
      <translation>{0} no tiene plántulas de la clase «{1}». Sus clases son: {2}.</translation>
    </message>
    <message>
      <source>{0} seedlings do not count, by their class: {1}.</source>
      <translation>{0} plántulas no cuentan, por su clase: {1}.</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees. The seedlings that it missed look like failures here: for a young plantation, use `crownsight detect --target seedlings` with a model trained on yours.</source>
      <translation>{0} es un modelo para árboles adultos. Las plántulas que no vio aparecen aquí como marras: en una plantación joven, detecte plántulas con un modelo entrenado con las suyas.</translation>
    </message>
    <message>
      <source>Stands without ground to survey</source>
      <translation>Rodales sin terreno que evaluar</translation>
    </message>
    <message>
      <source>Stands without a planted density</source>
      <translation>Rodales sin densidad de plantación</translation>
    </message>
    <message>
      <source>Stands without any seedling, perhaps outside the imagery (--image leaves those out)</source>
      <translation>Rodales sin ninguna plántula, quizá fuera de la imagen (--image los excluye)</translation>
    </message>
    <message>
      <source>Stands with over 5% more seedlings than were planted, such as natural ones</source>
      <translation>Rodales con más de un 5 % de plántulas sobre lo plantado, como las naturales</translation>
    </message>
    <message>
      <source>{0}: {1} of {2}.</source>
      <translation>{0}: {1} de {2}.</translation>
    </message>
    <message>
      <source>Some stands overlap, so the totals count their shared ground twice.</source>
      <translation>Algunos rodales se solapan, así que los totales cuentan dos veces su terreno común.</translation>
    </message>
    <message>
      <source>{0} would be a web page. Give it the extension .html, and print it to get a PDF.</source>
      <translation>{0} sería una página web. Póngale la extensión .html, e imprímala para obtener un PDF.</translation>
    </message>
    <message>
      <source>Reading the inventory</source>
      <translation>Leyendo el inventario</translation>
    </message>
    <message>
      <source>The trees were corrected after the table was made. Recompute it (stand-table), and give it as --table.</source>
      <translation>Los árboles se corrigieron después de hacer la tabla. Recalcúlela e indíquela en --table.</translation>
    </message>
    <message>
      <source>No polygon or point of {0} lies on the image. Check the layer and its CRS.</source>
      <translation>Ningún polígono ni punto de {0} está sobre la imagen. Compruebe la capa y su SRC.</translation>
    </message>
    <message>
      <source>{0} features are not polygons or points on the image, and were left out.</source>
      <translation>{0} objetos no son polígonos ni puntos sobre la imagen, y se omitieron.</translation>
    </message>
    <message>
      <source>Imagery by the National Ecological Observatory Network; labels by Weinstein et al., from DeepForest.</source>
      <translation>Imágenes de la National Ecological Observatory Network; etiquetas de Weinstein et al., de DeepForest.</translation>
    </message>
    <message>
      <source>Downloading the sample</source>
      <translation>Descargando la muestra</translation>
    </message>
    <message>
      <source>The sample could not be downloaded ({0}). Check your connection and proxy.</source>
      <translation>No se pudo descargar la muestra ({0}). Compruebe la conexión y el proxy.</translation>
    </message>
    <message>
      <source>The download is not the real {0}. Check which package index pip uses.</source>
      <translation>La descarga no es el {0} auténtico. Compruebe qué índice de paquetes usa pip.</translation>
    </message>
    <message>
      <source>--zones-out needs polygons to report on. Give them as --zones.</source>
      <translation>--zones-out necesita polígonos. Indíquelos en --zones.</translation>
    </message>
    <message>
      <source>Name the file for the zones' figures with --zones-out.</source>
      <translation>Indique con --zones-out el archivo para las cifras de las zonas.</translation>
    </message>
    <message>
      <source>--min-height had no effect, because there are no heights. Give --chm or --dsm.</source>
      <translation>--min-height no tuvo efecto, porque no hay alturas. Indique --chm o --dsm.</translation>
    </message>
    <message>
      <source>Trees without height_m were left without a height. {0}</source>
      <translation>Los árboles sin height_m quedaron sin altura. {0}</translation>
    </message>
    <message>
      <source>{0} would be a GeoPackage. Give it the extension .gpkg.</source>
      <translation>{0} sería un GeoPackage. Póngale la extensión .gpkg.</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight annotation file. Make one with preannotate or review.</source>
      <translation>{0} no es un archivo de anotaciones de Crownsight. Cree uno con preannotate o review.</translation>
    </message>
    <message>
      <source>The table '{0}' of {1} is damaged or lacks a field. Restore the file from a backup.</source>
      <translation>La tabla «{0}» de {1} está dañada o le falta un campo. Restaure el archivo desde una copia de seguridad.</translation>
    </message>
    <message>
      <source>At {0} m, at most {1} ha of reviewed ground fit in memory. Use a part.</source>
      <translation>A {0} m, caben en memoria como máximo {1} ha de terreno revisado. Use una parte.</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Leyendo las etiquetas</translation>
    </message>
    <message>
      <source>{0} holds no image with labels. Put NAME.geojson or NAME.xml beside each NAME.tif.</source>
      <translation>{0} no contiene imágenes con etiquetas. Ponga NAME.geojson o NAME.xml junto a cada NAME.tif.</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0} ({1}). Export them again.</source>
      <translation>No se pueden leer las etiquetas de {0} ({1}). Expórtelas de nuevo.</translation>
    </message>
    <message>
      <source>{0} is not UTF-8 text. Save it as CSV UTF-8.</source>
      <translation>{0} no es texto UTF-8. Guárdelo como CSV UTF-8.</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0}: {1}.</source>
      <translation>No se pueden leer las etiquetas de {0}: {1}.</translation>
    </message>
    <message>
      <source>line {0} needs a plain number in each of {1}</source>
      <translation>la línea {0} necesita un número simple en cada uno de {1}</translation>
    </message>
    <message>
      <source>None of the labels of {0} is a point or polygon on its image. Check their CRS.</source>
      <translation>Ninguna etiqueta de {0} es un punto o polígono sobre su imagen. Compruebe su SRC.</translation>
    </message>
    <message>
      <source>{0} does not exist. Give an annotation file, a layer of trees or a folder.</source>
      <translation>{0} no existe. Indique un archivo de anotaciones, una capa de árboles o una carpeta.</translation>
    </message>
    <message>
      <source>{0} is not an annotation file, so it needs --image, and --reviewed with the polygons inside which every tree is labelled.</source>
      <translation>{0} no es un archivo de anotaciones, así que necesita --image, y --reviewed con los polígonos dentro de los cuales todos los árboles están etiquetados.</translation>
    </message>
    <message>
      <source>{0} was drawn on {1}, which is not there. Put {2} in {3}.</source>
      <translation>{0} se dibujó sobre {1}, que ya no está. Ponga {2} en {3}.</translation>
    </message>
    <message>
      <source>{0} is also an input or another output. Choose another name for the output.</source>
      <translation>{0} es también una entrada u otra salida. Elija otro nombre para la salida.</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}. Choose another name or folder.</source>
      <translation>No se puede escribir {0}: {1}. Elija otro nombre u otra carpeta.</translation>
    </message>
    <message>
      <source>Cannot save the output ({0}). Check its disk.</source>
      <translation>No se puede guardar la salida ({0}). Compruebe su disco.</translation>
    </message>
    <message>
      <source>The output's disk is full. Free some space, or choose another disk.</source>
      <translation>El disco de la salida está lleno. Libere espacio o elija otro disco.</translation>
    </message>
    <message>
      <source>{0} is a folder. Give the output a file name.</source>
      <translation>{0} es una carpeta. Póngale a la salida un nombre de archivo.</translation>
    </message>
    <message>
      <source>{0} exists. Choose another name, or pass --overwrite to replace it.</source>
      <translation>{0} ya existe. Elija otro nombre.</translation>
    </message>
    <message>
      <source>{0} is locked or read-only. Close it in other programs, or choose another name.</source>
      <translation>{0} está bloqueado o es de solo lectura. Ciérrelo en otros programas, o elija otro nombre.</translation>
    </message>
    <message>
      <source>There is no room for {0} on its disk. Free some space, or choose another disk.</source>
      <translation>No hay espacio para {0} en su disco. Libere espacio o elija otro disco.</translation>
    </message>
    <message>
      <source>Some prompts are not polygons or points on the image, and were left out.</source>
      <translation>Algunas indicaciones no son polígonos ni puntos sobre la imagen, y se omitieron.</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area. Check its no-data settings.</source>
      <translation>{0} no tiene ningún píxel válido en el área. Compruebe su valor sin datos.</translation>
    </message>
    <message>
      <source>Give a folder with the config.json and model.safetensors of {0}.</source>
      <translation>Indique una carpeta con los archivos config.json y model.safetensors de {0}.</translation>
    </message>
    <message>
      <source>{0} does not hold {1}. {2}</source>
      <translation>{0} no contiene {1}. {2}</translation>
    </message>
    <message>
      <source>Cannot load {0} from {1} ({2}). {3}</source>
      <translation>No se puede cargar {0} desde {1} ({2}). {3}</translation>
    </message>
    <message>
      <source>{0} lacks some weights of {1}, such as {2}. {3}</source>
      <translation>A {0} le faltan pesos de {1}, como {2}. {3}</translation>
    </message>
    <message>
      <source>{0} is not a complete checkpoint of SAM ViT-B, L or H that holds only tensors. Download Meta's sam_vit_*.pth again, or give a SAM's name or folder.</source>
      <translation>{0} no es un checkpoint completo de SAM ViT-B, L o H que solo contenga tensores. Descargue de nuevo sam_vit_*.pth de Meta, o indique el nombre o la carpeta de un SAM.</translation>
    </message>
    <message>
      <source>{0} failed with exit code {1}: {2}</source>
      <translation>{0} falló con el código de salida {1}: {2}</translation>
    </message>
    <message>
      <source>The text names nothing to look for. Give a phrase such as "tree".</source>
      <translation>El texto no nombra nada que buscar. Indique una expresión como "tree".</translation>
    </message>
    <message>
      <source>{0} lacks {1}'s processor or tokenizer. Copy the whole folder.</source>
      <translation>A {0} le falta el procesador o el tokenizador de {1}. Copie la carpeta entera.</translation>
    </message>
    <message>
      <source>The text is longer than {0}'s {1} tokens. Shorten it.</source>
      <translation>El texto supera los {1} tokens de {0}. Acórtelo.</translation>
    </message>
    <message>
      <source>{0} knows no word of "{1}". Give the text in English.</source>
      <translation>{0} no conoce ninguna palabra de "{1}". Escriba el texto en inglés.</translation>
    </message>
    <message>
      <source>Outlining crowns</source>
      <translation>Delineando las copas</translation>
    </message>
    <message>
      <source>The graphs in {0} are damaged, or Crownsight did not export them. Delete that folder to have them made again, or choose another SAM.</source>
      <translation>Los grafos de {0} están dañados, o no los exportó Crownsight. Borre esa carpeta para que se generen de nuevo, o elija otro SAM.</translation>
    </message>
    <message>
      <source>use --device cpu</source>
      <translation>ponga --device en CPU</translation>
    </message>
    <message>
      <source>SAM failed on {0} ({1}). Free some memory, or {2}.</source>
      <translation>SAM falló en {0} ({1}). Libere memoria, o {2}.</translation>
    </message>
    <message>
      <source>The area is too large: one job proposes crowns for up to {0} ha. Choose a part with --extent, or outline a whole forest with `segment`.</source>
      <translation>El área es demasiado grande: una tarea propone copas para {0} ha como máximo. Elija una parte con --extent, o delinee todo el bosque con `segment`.</translation>
    </message>
    <message>
      <source>There is no SAM {0}. Give a folder, a checkpoint or one of: {1}.</source>
      <translation>No existe el SAM {0}. Indique una carpeta, un checkpoint o uno de estos: {1}.</translation>
    </message>
    <message>
      <source>Check the connection, or give --sam a folder with its config.json and model.safetensors.</source>
      <translation>Compruebe la conexión, o indique en --sam una carpeta con sus config.json y model.safetensors.</translation>
    </message>
    <message>
      <source>Preparing {0}, which is needed only once</source>
      <translation>Preparando {0}, lo que solo hace falta una vez</translation>
    </message>
    <message>
      <source>Use Crownsight's own detector with --detector asfyolo, or give --grounding-dino a folder with its files.</source>
      <translation>Use asfyolo, el detector propio de Crownsight, o indique en --grounding-dino una carpeta con sus archivos.</translation>
    </message>
    <message>
      <source>{0} is not a folder. {1}</source>
      <translation>{0} no es una carpeta. {1}</translation>
    </message>
    <message>
      <source>Downloading {0} ({1} MB)</source>
      <translation>Descargando {0} ({1} MB)</translation>
    </message>
    <message>
      <source>Cannot download {0} from Hugging Face ({1}). {2}</source>
      <translation>No se puede descargar {0} de Hugging Face ({1}). {2}</translation>
    </message>
    <message>
      <source>{0} has lost its column {1}. Make the table again with `crownsight stand-table`.</source>
      <translation>{0} ha perdido su columna {1}. Recalcule la tabla de rodales.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a result of `crownsight accuracy`. Run that again.</source>
      <translation>No se puede leer {0} como resultado de `crownsight accuracy`. Ejecútelo de nuevo.</translation>
    </message>
    <message>
      <source>{0} is the check of another inventory. Run `crownsight accuracy` again to have it in the report.</source>
      <translation>{0} es el control de otro inventario. Ejecute de nuevo `crownsight accuracy` para incluirlo en el informe.</translation>
    </message>
    <message>
      <source>{0} is not this stand table with equations. Work them out on this table again.</source>
      <translation>{0} no es esta tabla de rodales con ecuaciones. Calcúlelas de nuevo sobre esta tabla.</translation>
    </message>
    <message>
      <source>{0} is not a GeoPackage from `crownsight stand-table`. Make one with that.</source>
      <translation>{0} no es un GeoPackage de `crownsight stand-table`. Cree uno con esa tarea.</translation>
    </message>
    <message>
      <source>{0} was made from another inventory than {1}. Give that one.</source>
      <translation>{0} se hizo a partir de un inventario distinto de {1}. Indique ese.</translation>
    </message>
    <message>
      <source>The map has no orthophoto. {0}</source>
      <translation>El mapa no tiene ortofoto. {0}</translation>
    </message>
    <message>
      <source>Map of the stands</source>
      <translation>Mapa de los rodales</translation>
    </message>
    <message>
      <source>Single tree</source>
      <translation>Árbol individual</translation>
    </message>
    <message>
      <source>{0} no longer covers the stands.</source>
      <translation>{0} ya no cubre los rodales.</translation>
    </message>
    <message>
      <source>Drawing the map</source>
      <translation>Dibujando el mapa</translation>
    </message>
    <message>
      <source>{0} would be a spreadsheet. Give it the extension .xlsx or .csv.</source>
      <translation>{0} sería una hoja de cálculo. Póngale la extensión .xlsx o .csv.</translation>
    </message>
    <message>
      <source>no imagery</source>
      <translation>falta de imagen</translation>
    </message>
    <message>
      <source>imagery on less than 95% of the net area</source>
      <translation>imagen en menos del 95 % del área neta</translation>
    </message>
    <message>
      <source>detection and density counts that differ by more than a fifth</source>
      <translation>conteos por detección y por densidad que difieren en más de un quinto</translation>
    </message>
    <message>
      <source>more trees a hectare than any plot that the model was trained on</source>
      <translation>más árboles por hectárea que cualquier parcela de entrenamiento del modelo</translation>
    </message>
    <message>
      <source>imagery unlike what the model was trained on</source>
      <translation>imágenes distintas de las de entrenamiento del modelo</translation>
    </message>
    <message>
      <source>heights that do not match the imagery</source>
      <translation>alturas que no concuerdan con la imagen</translation>
    </message>
    <message>
      <source>Stands with {0}: {1} of {2} ({3}).</source>
      <translation>Rodales con {0}: {1} de {2} ({3}).</translation>
    </message>
    <message>
      <source>Summing by stand</source>
      <translation>Sumando por rodal</translation>
    </message>
    <message>
      <source>the inventory's detector</source>
      <translation>el detector del inventario</translation>
    </message>
    <message>
      <source>{0} lacks {1}. Put it back, or run the inventory again.</source>
      <translation>A {0} le falta {1}. Repóngalo, o repita el inventario.</translation>
    </message>
    <message>
      <source>{0} has no {1}. Give the folder that `crownsight inventory` wrote.</source>
      <translation>{0} no tiene {1}. Indique la carpeta que escribió el inventario de rodales.</translation>
    </message>
    <message>
      <source>{0} is damaged, or is from another version. Run the inventory again.</source>
      <translation>{0} está dañado o es de otra versión. Repita el inventario.</translation>
    </message>
    <message>
      <source>{0} holds lines or points, which have no area to exclude. Buffer them into polygons.</source>
      <translation>{0} contiene líneas o puntos, que no tienen área que excluir. Conviértalos en polígonos con un búfer.</translation>
    </message>
    <message>
      <source>Reading the trees</source>
      <translation>Leyendo los árboles</translation>
    </message>
    <message>
      <source>No tree of {0} lies on the inventory's imagery. Check the layer and its CRS.</source>
      <translation>Ningún árbol de {0} está sobre la imagen del inventario. Compruebe la capa y su SRC.</translation>
    </message>
    <message>
      <source>The field {0} of {1} holds text. Make it a number field, in metres.</source>
      <translation>El campo {0} de {1} contiene texto. Conviértalo en un campo numérico, en metros.</translation>
    </message>
    <message>
      <source>check plots</source>
      <translation>parcelas de control</translation>
    </message>
    <message>
      <source>No field plot lies in an imaged stand. Check their coordinates, and name their CRS (--crs).</source>
      <translation>Ninguna parcela de campo está en un rodal con imagen. Compruebe sus coordenadas e indique su SRC (--crs).</translation>
    </message>
    <message>
      <source>Field plots outside the stands or partly off the imagery do not count: {0}.</source>
      <translation>No cuentan las parcelas de campo fuera de los rodales o en parte fuera de la imagen: {0}.</translation>
    </message>
    <message>
      <source>field plots</source>
      <translation>parcelas de campo</translation>
    </message>
    <message>
      <source>cover points</source>
      <translation>puntos de cobertura</translation>
    </message>
    <message>
      <source>With fewer than {0} plots, the interval is only a rough guide.</source>
      <translation>Con menos de {0} parcelas, el intervalo es solo orientativo.</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are on ground used in training, and do not count.</source>
      <translation>{0} de {1} {2} están en terreno usado para entrenar, y no cuentan.</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are not finished, and do not count.</source>
      <translation>{0} de {1} {2} están sin terminar, y no cuentan.</translation>
    </message>
    <message>
      <source>The {0} give no estimate: each stratum needs {1}, and these have fewer: {2}. Finish more, or use fewer strata.</source>
      <translation>No hay estimación con {0}: cada estrato necesita {1}, y estos tienen menos: {2}. Termine más, o use menos estratos.</translation>
    </message>
    <message>
      <source>All the ground was used in training, so none is left to check. Check other imagery.</source>
      <translation>Todo el terreno se usó para entrenar, así que no queda nada que controlar. Controle otra imagen.</translation>
    </message>
    <message>
      <source>{0} holds no random draw. Patches that you or a model's doubt chose cannot measure accuracy: draw plots with `crownsight check-plots`, and review those.</source>
      <translation>{0} no contiene un sorteo aleatorio. Los sectores elegidos por usted o por las dudas del modelo no miden la exactitud: sortee parcelas de control y revíselas.</translation>
    </message>
    <message>
      <source>{0} has no field '{1}' (it has {2}). {3}</source>
      <translation>{0} no tiene el campo «{1}» (tiene {2}). {3}</translation>
    </message>
    <message>
      <source>Name the field of counts with --count-field.</source>
      <translation>Indique el campo de los conteos con --count-field.</translation>
    </message>
    <message>
      <source>Give each plot's centre as x and y.</source>
      <translation>Indique el centro de cada parcela como x e y.</translation>
    </message>
    <message>
      <source>Add it, or give one for all plots with --radius.</source>
      <translation>Añádalo, o indique uno para todas las parcelas con --radius.</translation>
    </message>
    <message>
      <source>The field '{0}' of {1} may be in feet or metres. Name it radius_ft or radius_m.</source>
      <translation>El campo «{0}» de {1} puede estar en pies o en metros. Llámelo radius_ft o radius_m.</translation>
    </message>
    <message>
      <source>has no centre</source>
      <translation>no tiene centro</translation>
    </message>
    <message>
      <source>has no count of 0 or more. Write 0 for a plot without trees</source>
      <translation>no tiene un conteo de 0 o más. Escriba 0 para una parcela sin árboles</translation>
    </message>
    <message>
      <source>has no radius from {0} to {1} m</source>
      <translation>no tiene un radio de {0} a {1} m</translation>
    </message>
    <message>
      <source>In {0}, the row of plot “{1}” {2}. Correct it, or remove it.</source>
      <translation>En {0}, la fila de la parcela «{1}» {2}. Corríjala o elimínela.</translation>
    </message>
    <message>
      <source>Several rows of {0} have the same centre. Give one row a plot, with all its trees.</source>
      <translation>Varias filas de {0} tienen el mismo centro. Indique una fila por parcela, con todos sus árboles.</translation>
    </message>
    <message>
      <source>Cannot read {0} ({1}). Save it as CSV UTF-8, or as a GeoPackage.</source>
      <translation>No se puede leer {0} ({1}). Guárdelo como CSV UTF-8 o como GeoPackage.</translation>
    </message>
    <message>
      <source>A row of {0} is longer than its header. Use decimal points, or separate by semicolons.</source>
      <translation>Una fila de {0} es más larga que su cabecera. Use puntos decimales, o separe con punto y coma.</translation>
    </message>
    <message>
      <source>Tracing the ground</source>
      <translation>Trazando el terreno</translation>
    </message>
    <message>
      <source>{0} was edited, and a check is of the model's own result. Run the inventory again into another folder, and give that.</source>
      <translation>{0} se editó, y un control es del resultado propio del modelo. Repita el inventario en otra carpeta e indique esa.</translation>
    </message>
    <message>
      <source>The area holds more than {0} plots of that size. Give a larger --side.</source>
      <translation>En el área caben más de {0} parcelas de ese tamaño. Aumente --side.</translation>
    </message>
    <message>
      <source>Each stratum needs {0}, so {1} must be at least {2}. Ask for that many, or stratify by a field with fewer values.</source>
      <translation>Cada estrato necesita {0}, así que {1} debe ser al menos {2}. Pida esa cantidad, o estratifique por un campo con menos valores.</translation>
    </message>
    <message>
      <source>sq ft</source>
      <translation>ft²</translation>
    </message>
    <message>
      <source>an acre</source>
      <translation>por acre</translation>
    </message>
    <message>
      <source>The planted density</source>
      <translation>La densidad de plantación</translation>
    </message>
    <message>
      <source>--spacing is one distance, or two such as 3,2.</source>
      <translation>--spacing es una distancia, o dos, como 3,2.</translation>
    </message>
    <message>
      <source>The model counted {0} trees. Corrected by {1} {2}, there are {3} (95% interval {4} to {5}).</source>
      <translation>El modelo contó {0} árboles. Corregido con {1} {2}, hay {3} (intervalo del 95 %: {4} a {5}).</translation>
    </message>
    <message>
      <source>{0} too high</source>
      <translation>un {0} demasiado alto</translation>
    </message>
    <message>
      <source>{0} too low</source>
      <translation>un {0} demasiado bajo</translation>
    </message>
    <message>
      <source>The model's count is {0}.</source>
      <translation>El conteo del modelo es {0}.</translation>
    </message>
    <message>
      <source>The model's count is {0}, which chance alone could explain.</source>
      <translation>El conteo del modelo es {0}, lo que podría deberse solo al azar.</translation>
    </message>
    <message>
      <source>On a plot of {0} trees, it is off by {1} on average.</source>
      <translation>En una parcela de {0} árboles, se equivoca de media en {1}.</translation>
    </message>
    <message>
      <source>The corrected total is of the trees that the crew counted, which may include some hidden from above. It holds if the plots were placed at random or on a grid.</source>
      <translation>El total corregido es de los árboles que contó la brigada, que pueden incluir algunos ocultos desde arriba. Vale si las parcelas se situaron al azar o en una malla.</translation>
    </message>
    <message>
      <source>The model mapped {0} canopy cover, and agrees with {1} of {2} random points. Corrected by them, the cover is {3} (95% interval {4} to {5}).</source>
      <translation>El modelo cartografió un {0} de cobertura del dosel y coincide con el {1} de {2} puntos aleatorios. Corregida con ellos, la cobertura es del {3} (intervalo del 95 %: {4} a {5}).</translation>
    </message>
    <message>
      <source>Spacing the seedlings</source>
      <translation>Comprobando el espaciamiento de las plántulas</translation>
    </message>
    <message>
      <source>No stand of {0} has imagery, so there is nothing to check.</source>
      <translation>Ningún rodal de {0} tiene imagen, así que no hay nada que controlar.</translation>
    </message>
    <message>
      <source>On held-out ground the {0} is {1}. No earlier model compares.</source>
      <translation>En el terreno reservado, {0} es {1}. No hay un modelo anterior comparable.</translation>
    </message>
    <message>
      <source>The new model is better.</source>
      <translation>El modelo nuevo es mejor.</translation>
    </message>
    <message>
      <source>The new model is not better: keep {0}, or review more.</source>
      <translation>El modelo nuevo no es mejor: conserve {0}, o revise más.</translation>
    </message>
    <message>
      <source>On held-out ground the {0} went from {1} to {2}. {3}</source>
      <translation>En el terreno reservado, {0} pasó de {1} a {2}. {3}</translation>
    </message>
    <message>
      <source>The weights in {0} do not fit a {1}. Start from another model.</source>
      <translation>Los pesos de {0} no corresponden a un {1}. Parta de otro modelo.</translation>
    </message>
    <message>
      <source>Only {0} of the exported '{1}' agrees with PyTorch.</source>
      <translation>Solo el {0} de «{1}» exportado coincide con PyTorch.</translation>
    </message>
    <message>
      <source>ImageNet weights</source>
      <translation>pesos de ImageNet</translation>
    </message>
    <message>
      <source>Exporting the model</source>
      <translation>Exportando el modelo</translation>
    </message>
    <message>
      <source>The starting model was trained on all of this ground, which leaves none to compare on. Review another patch, or start from a shipped model.</source>
      <translation>El modelo de partida se entrenó con todo este terreno, así que no queda dónde comparar. Revise otro sector, o parta de un modelo incluido.</translation>
    </message>
    <message>
      <source>All the trees stand in one spot, which leaves none to validate on. Review a second patch.</source>
      <translation>Todos los árboles están en un mismo sitio, así que no queda dónde validar. Revise un segundo sector.</translation>
    </message>
    <message>
      <source>the user's own labels</source>
      <translation>etiquetas propias del usuario</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Entrenando</translation>
    </message>
    <message>
      <source>Training diverged. Check the labels and heights, or start from another model.</source>
      <translation>El entrenamiento divergió. Compruebe las etiquetas y las alturas, o parta de otro modelo.</translation>
    </message>
    <message>
      <source>The reviewed areas hold {0} trees, and training needs at least {1}. Label {2} more, and mark their ground as reviewed.</source>
      <translation>Las áreas revisadas tienen {0} árboles, y el entrenamiento necesita al menos {1}. Etiquete {2} más y marque su terreno como revisado.</translation>
    </message>
    <message>
      <source>The labels of the other site hold no tree on reviewed ground. Leave out --source.</source>
      <translation>Las etiquetas del otro sitio no tienen árboles en terreno revisado. Omita --source.</translation>
    </message>
    <message>
      <source>The labels have {0} classes, more than {1}. Check their class field.</source>
      <translation>Las etiquetas tienen {0} clases, más de {1}. Compruebe su campo de clase.</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, and {1} needs {2} m or finer. For counts on imagery of up to 1 m, start from adatreeformer.</source>
      <translation>Los píxeles de la imagen miden {0} m, y {1} necesita {2} m o menos. Para contar en imágenes de hasta 1 m, parta de adatreeformer.</translation>
    </message>
    <message>
      <source>Cannot download the backbone's ImageNet weights ({0}). Go online, or start from a trained model.</source>
      <translation>No se pueden descargar los pesos de ImageNet de la red base ({0}). Conéctese, o parta de un modelo entrenado.</translation>
    </message>
    <message>
      <source>{0} is of a kind that this Crownsight cannot train. Start from another model.</source>
      <translation>{0} es de un tipo que este Crownsight no puede entrenar. Parta de otro modelo.</translation>
    </message>
    <message>
      <source>{0} has the preset {1}. Leave --preset out to go on from it.</source>
      <translation>{0} tiene el ajuste {1}. Omita --preset para continuar desde él.</translation>
    </message>
  </context>
</TS>
