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
  </context>
</TS>
