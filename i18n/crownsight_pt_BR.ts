<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
  <!-- Machine translation. No native speaker has checked it. -->
  <context>
    <name>Crownsight</name>
    <message>
      <source>Drag a rectangle over the image.</source>
      <translation>Arraste um retângulo sobre a imagem.</translation>
    </message>
    <message>
      <source>Mark as reviewed</source>
      <translation>Marcar como revisado</translation>
    </message>
    <message>
      <source>Mark as not reviewed</source>
      <translation>Marcar como não revisado</translation>
    </message>
    <message>
      <source>Finish patch</source>
      <translation>Concluir trecho</translation>
    </message>
    <message>
      <source>Choose a tool.</source>
      <translation>Escolha uma ferramenta.</translation>
    </message>
    <message>
      <source>Click a tree to accept it, right-click to reject it. Drag to select several.</source>
      <translation>Clique numa árvore para aceitá-la, ou com o botão direito para rejeitá-la. Arraste para selecionar várias.</translation>
    </message>
    <message>
      <source>Click a tree or drag a box round it. Shift-click adds to its crown, right-click takes away.</source>
      <translation>Clique numa árvore ou arraste uma caixa ao redor dela. Shift+clique amplia a copa, o botão direito a reduz.</translation>
    </message>
    <message>
      <source>Drag round a crown, or click its corners and right-click to finish.</source>
      <translation>Arraste ao redor de uma copa, ou clique nos vértices e conclua com o botão direito.</translation>
    </message>
    <message>
      <source>Drag across a crown to split it.</source>
      <translation>Arraste através de uma copa para dividi-la.</translation>
    </message>
    <message>
      <source>Drag from one crown into another to merge them.</source>
      <translation>Arraste de uma copa até outra para uni-las.</translation>
    </message>
    <message>
      <source>Click to count a tree, right-click to reject it.</source>
      <translation>Clique para contar uma árvore, ou com o botão direito para rejeitá-la.</translation>
    </message>
    <message>
      <source>Drag over ground where every tree is marked. Right-click takes an area back.</source>
      <translation>Arraste sobre o terreno em que todas as árvores estão marcadas. O botão direito retira uma área.</translation>
    </message>
    <message>
      <source>Judge</source>
      <translation>Julgar</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>Adicionar</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Desenhar</translation>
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
      <translation>Ponto</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>Área</translation>
    </message>
    <message>
      <source>Accept the tree under the pointer, or the selected ones.</source>
      <translation>Aceitar a árvore sob o ponteiro, ou as selecionadas.</translation>
    </message>
    <message>
      <source>Reject the tree under the pointer, or the selected ones.</source>
      <translation>Rejeitar a árvore sob o ponteiro, ou as selecionadas.</translation>
    </message>
    <message>
      <source>Accept every proposal in view.</source>
      <translation>Aceitar todas as propostas visíveis.</translation>
    </message>
    <message>
      <source>Give this class to the tree under the pointer, or to the selected ones.</source>
      <translation>Dar esta classe à árvore sob o ponteiro, ou às selecionadas.</translation>
    </message>
    <message>
      <source>Go to the next unreviewed patch, least certain first.</source>
      <translation>Ir ao próximo trecho não revisado, primeiro o mais incerto.</translation>
    </message>
    <message>
      <source>Accept what is still proposed in this patch, mark it as reviewed, and go to the next.</source>
      <translation>Aceitar o que ainda está proposto neste trecho, marcá-lo como revisado e ir ao próximo.</translation>
    </message>
    <message>
      <source>Hide the outlines, or show them again.</source>
      <translation>Ocultar os contornos, ou mostrá-los de novo.</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>Aceitar</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>Rejeitar</translation>
    </message>
    <message>
      <source>Accept in view</source>
      <translation>Aceitar visíveis</translation>
    </message>
    <message>
      <source>Set class</source>
      <translation>Definir classe</translation>
    </message>
    <message>
      <source>Next patch</source>
      <translation>Próximo trecho</translation>
    </message>
    <message>
      <source>Patch done</source>
      <translation>Trecho pronto</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>Ocultar</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>Desfazer</translation>
    </message>
    <message>
      <source>Undo the last gesture.</source>
      <translation>Desfazer o último gesto.</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>Refazer</translation>
    </message>
    <message>
      <source>Redo it.</source>
      <translation>Refazê-lo.</translation>
    </message>
    <message>
      <source>Recover unsaved edits</source>
      <translation>Recuperar edições não salvas</translation>
    </message>
    <message>
      <source>{file} was not saved, and your edits are still open. QGIS says: {errors}</source>
      <translation>{file} não foi salvo, e suas edições continuam abertas. O QGIS diz: {errors}</translation>
    </message>
    <message>
      <source>That is outside the image of {file}.</source>
      <translation>Isso fica fora da imagem de {file}.</translation>
    </message>
    <message>
      <source>Edits are not protected against a crash: {reason}. Save them now.</source>
      <translation>As edições não estão protegidas contra uma falha: {reason}. Salve-as agora.</translation>
    </message>
    <message>
      <source>{file} is being reviewed in another QGIS. Close it there. If none is running, delete {file}.lock.</source>
      <translation>{file} está sendo revisado em outro QGIS. Feche-o lá. Se não houver outro aberto, exclua {file}.lock.</translation>
    </message>
    <message>
      <source>The folder of {file} is read-only. Copy the file to another folder.</source>
      <translation>A pasta de {file} é somente leitura. Copie o arquivo para outra pasta.</translation>
    </message>
    <message>
      <source>Add point</source>
      <translation>Adicionar ponto</translation>
    </message>
    <message>
      <source>Judge cover point</source>
      <translation>Julgar ponto de cobertura</translation>
    </message>
    <message>
      <source>Refine crown</source>
      <translation>Refinar copa</translation>
    </message>
    <message>
      <source>Add crown</source>
      <translation>Adicionar copa</translation>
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
      <translation>O QGIS não pode alterar a camada “{name}”. Verifique se o arquivo não é somente leitura.</translation>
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
      <translation>{file}: pontos</translation>
    </message>
    <message>
      <source>{file}: cover points</source>
      <translation>{file}: pontos de cobertura</translation>
    </message>
    <message>
      <source>Propose crowns</source>
      <translation>Propor copas</translation>
    </message>
    <message>
      <source>{file} holds more than {n} proposals. Open it by itself, or propose crowns in a smaller area.</source>
      <translation>{file} contém mais de {n} propostas. Abra-o separadamente, ou proponha copas numa área menor.</translation>
    </message>
    <message>
      <source>Starting SAM…</source>
      <translation>Iniciando o SAM…</translation>
    </message>
    <message>
      <source>SAM is reading the view: {ready} of {tiles}</source>
      <translation>O SAM está lendo a vista: {ready} de {tiles}</translation>
    </message>
    <message>
      <source>New proposals: {n}</source>
      <translation>Novas propostas: {n}</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>Salvar</translation>
    </message>
    <message>
      <source>Save the edits. They can then not be undone.</source>
      <translation>Salvar as edições. Depois não será possível desfazê-las.</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>Treinar</translation>
    </message>
    <message>
      <source>Save, and train on the reviewed ground.</source>
      <translation>Salvar e treinar com o terreno revisado.</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>Exportar</translation>
    </message>
    <message>
      <source>Save, and export the labels.</source>
      <translation>Salvar e exportar os rótulos.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fechar</translation>
    </message>
    <message>
      <source>Save and close the file.</source>
      <translation>Salvar e fechar o arquivo.</translation>
    </message>
    <message>
      <source>SAM…</source>
      <translation>SAM…</translation>
    </message>
    <message>
      <source>Choose the SAM that outlines crowns.</source>
      <translation>Escolher o SAM que contorna as copas.</translation>
    </message>
    <message>
      <source>Opening {file}…</source>
      <translation>Abrindo {file}…</translation>
    </message>
    <message>
      <source>Recovered unsaved edits: {n}</source>
      <translation>Edições não salvas recuperadas: {n}</translation>
    </message>
    <message>
      <source>A name, a folder of weights, or one of Meta's .pth files:</source>
      <translation>Um nome, uma pasta de pesos ou um arquivo .pth da Meta:</translation>
    </message>
    <message>
      <source>SAM model</source>
      <translation>Modelo SAM</translation>
    </message>
    <message>
      <source>Check plot {name}</source>
      <translation>Parcela de verificação {name}</translation>
    </message>
    <message>
      <source>Cover point {number}</source>
      <translation>Ponto de cobertura {number}</translation>
    </message>
    <message>
      <source>Patch in row {row}, column {column}</source>
      <translation>Trecho da linha {row}, coluna {column}</translation>
    </message>
    <message>
      <source>Accepted: {n}</source>
      <translation>Aceitas: {n}</translation>
    </message>
    <message>
      <source>That is more than {n} trees. Zoom in.</source>
      <translation>São mais de {n} árvores. Aproxime o mapa.</translation>
    </message>
    <message>
      <source>The whole sample is reviewed. Save it.</source>
      <translation>Toda a amostra foi revisada. Salve-a.</translation>
    </message>
    <message>
      <source>The whole image is reviewed.</source>
      <translation>Toda a imagem foi revisada.</translation>
    </message>
    <message>
      <source>Undone: {step}</source>
      <translation>Desfeito: {step}</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>Nada a desfazer.</translation>
    </message>
    <message>
      <source>Redone: {step}</source>
      <translation>Refeito: {step}</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>Nada a refazer.</translation>
    </message>
    <message>
      <source>Point at a tree, or select some first.</source>
      <translation>Aponte para uma árvore, ou selecione algumas primeiro.</translation>
    </message>
    <message>
      <source>{patch}. Is a tree's crown at the centre of the ring? Press Y for yes, X for no.</source>
      <translation>{patch}. Há uma copa no centro do anel? Pressione Y para sim, X para não.</translation>
    </message>
    <message>
      <source>{patch}. Mark every tree whose centre is inside, then press Enter.</source>
      <translation>{patch}. Marque cada árvore cujo centro está dentro e pressione Enter.</translation>
    </message>
    <message>
      <source>{patch}. Correct it, then press Enter.</source>
      <translation>{patch}. Corrija-o e pressione Enter.</translation>
    </message>
    <message>
      <source>Click the crown to refine first.</source>
      <translation>Clique primeiro na copa a refinar.</translation>
    </message>
    <message>
      <source>SAM sees no crown there. Drag a box round it, or draw it.</source>
      <translation>O SAM não vê nenhuma copa aí. Arraste uma caixa ao redor dela, ou desenhe-a.</translation>
    </message>
    <message>
      <source>The crown has changed meanwhile. Click again.</source>
      <translation>A copa mudou nesse meio-tempo. Clique de novo.</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>Proposta</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>Aceita</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>Rejeitada</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>Revisado</translation>
    </message>
    <message>
      <source>Reviewed check plot</source>
      <translation>Parcela de verificação revisada</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>A revisar</translation>
    </message>
    <message>
      <source>Canopy</source>
      <translation>Dossel</translation>
    </message>
    <message>
      <source>No canopy</source>
      <translation>Sem dossel</translation>
    </message>
    <message>
      <source>To judge</source>
      <translation>A julgar</translation>
    </message>
    <message>
      <source>Plots: {done} of {all}</source>
      <translation>Parcelas: {done} de {all}</translation>
    </message>
    <message>
      <source>Cover points: {done} of {all}</source>
      <translation>Pontos de cobertura: {done} de {all}</translation>
    </message>
    <message>
      <source>Reviewed: {done:.2f} of {all:.2f} ha</source>
      <translation>Revisado: {done:.2f} de {all:.2f} ha</translation>
    </message>
    <message>
      <source>Accepted: {accepted} · Proposed: {proposed} · Rejected: {rejected}</source>
      <translation>Aceitas: {accepted} · Propostas: {proposed} · Rejeitadas: {rejected}</translation>
    </message>
    <message>
      <source>An outline needs at least three corners.</source>
      <translation>Um contorno precisa de pelo menos três vértices.</translation>
    </message>
    <message>
      <source>That tree is marked already, and is accepted.</source>
      <translation>Essa árvore já está marcada e aceita.</translation>
    </message>
    <message>
      <source>Still proposed there: {n}. Training skips their ground until you accept or reject them.</source>
      <translation>Ainda propostas aí: {n}. O treinamento ignora o terreno delas até que sejam aceitas ou rejeitadas.</translation>
    </message>
    <message>
      <source>The class of new trees. Type a name to start another class.</source>
      <translation>A classe das novas árvores. Digite um nome para criar outra classe.</translation>
    </message>
    <message>
      <source>Press N to go to the first patch.</source>
      <translation>Pressione N para ir ao primeiro trecho.</translation>
    </message>
    <message>
      <source>Cannot write {path} ({reason}). Close it in other programs, or choose another name.</source>
      <translation>Não é possível gravar {path} ({reason}). Feche-o em outros programas, ou escolha outro nome.</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>Cancelado.</translation>
    </message>
    <message>
      <source>The stands have no field “{field}”. Choose one of: {fields}.</source>
      <translation>Os talhões não têm o campo “{field}”. Escolha um destes: {fields}.</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>Talhão</translation>
    </message>
    <message>
      <source>Net area</source>
      <translation>Área líquida</translation>
    </message>
    <message>
      <source>Imaged</source>
      <translation>Com imagem</translation>
    </message>
    <message>
      <source>Visible trees</source>
      <translation>Árvores visíveis</translation>
    </message>
    <message>
      <source>Stocking</source>
      <translation>Densidade</translation>
    </message>
    <message>
      <source>Canopy cover</source>
      <translation>Cobertura do dossel</translation>
    </message>
    <message>
      <source>Mean spacing</source>
      <translation>Espaçamento médio</translation>
    </message>
    <message>
      <source>Mean crown width</source>
      <translation>Largura média da copa</translation>
    </message>
    <message>
      <source>Mean height</source>
      <translation>Altura média</translation>
    </message>
    <message>
      <source>Top height</source>
      <translation>Altura dominante</translation>
    </message>
    <message>
      <source>Mean diameter</source>
      <translation>Diâmetro médio</translation>
    </message>
    <message>
      <source>Basal area</source>
      <translation>Área basal</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>Volume</translation>
    </message>
    <message>
      <source>It has no imagery.</source>
      <translation>Não tem imagem.</translation>
    </message>
    <message>
      <source>Less than 95% of it has imagery.</source>
      <translation>Menos de 95% tem imagem.</translation>
    </message>
    <message>
      <source>Its two counts differ by more than a fifth.</source>
      <translation>As duas contagens diferem em mais de um quinto.</translation>
    </message>
    <message>
      <source>It is denser than any plot that the model was trained on.</source>
      <translation>É mais denso que qualquer parcela com que o modelo foi treinado.</translation>
    </message>
    <message>
      <source>Its imagery is unlike what the model was trained on.</source>
      <translation>A imagem é diferente das usadas no treinamento do modelo.</translation>
    </message>
    <message>
      <source>Its heights do not match the imagery.</source>
      <translation>As alturas não correspondem à imagem.</translation>
    </message>
    <message>
      <source>Check this stand.</source>
      <translation>Verifique este talhão.</translation>
    </message>
    <message>
      <source>{folder} has no readable inventory.json. Choose the folder that “Stand inventory” wrote.</source>
      <translation>{folder} não tem um inventory.json legível. Escolha a pasta gravada por “Inventário de talhões”.</translation>
    </message>
    <message>
      <source>“{layer}” is not a Crownsight stand table.</source>
      <translation>“{layer}” não é uma tabela de talhões do Crownsight.</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>Talhões</translation>
    </message>
    <message>
      <source>Other ground</source>
      <translation>Outro terreno</translation>
    </message>
    <message>
      <source>Locator</source>
      <translation>Localizador</translation>
    </message>
    <message>
      <source>Tree tops</source>
      <translation>Topos das árvores</translation>
    </message>
    <message>
      <source>Ground to leave out</source>
      <translation>Terreno a excluir</translation>
    </message>
    <message>
      <source>Canopy mask</source>
      <translation>Máscara do dossel</translation>
    </message>
    <message>
      <source>{title}: atlas</source>
      <translation>{title}: atlas</translation>
    </message>
    <message>
      <source>North is up. Dots are single trees, and hatched ground is left out.</source>
      <translation>O norte fica para cima. Os pontos são árvores, e o terreno hachurado é excluído.</translation>
    </message>
    <message>
      <source>Trees visible from above, counted by Crownsight {version} on {date}.</source>
      <translation>Árvores visíveis de cima, contadas pelo Crownsight {version} em {date}.</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>Testar o exemplo</translation>
    </message>
    <message>
      <source>It downloads 21 MB, once.</source>
      <translation>Baixa 21 MB, uma única vez.</translation>
    </message>
    <message>
      <source>Add an orthophoto to the project, or start with a sample.</source>
      <translation>Adicione uma ortofoto ao projeto, ou comece com um exemplo.</translation>
    </message>
    <message>
      <source>Seedlings need a model trained on your own imagery. Mark 40 or more of them, then train it.</source>
      <translation>Mudas precisam de um modelo treinado com as suas próprias imagens. Marque 40 ou mais e treine-o.</translation>
    </message>
    <message>
      <source>Mark seedlings</source>
      <translation>Marcar mudas</translation>
    </message>
    <message>
      <source>Try the job on the map view, and keep no files.</source>
      <translation>Testar a tarefa na vista do mapa, sem guardar arquivos.</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Prévia</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>Executar</translation>
    </message>
    <message>
      <source>Open this job's Processing dialog, with all its options.</source>
      <translation>Abrir o diálogo de Processamento desta tarefa, com todas as opções.</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>Mais…</translation>
    </message>
    <message>
      <source>A preview covers up to {n} ha. Zoom in, or press Run.</source>
      <translation>Uma prévia cobre até {n} ha. Aproxime o mapa, ou pressione Executar.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Abrir</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>Arquivos</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Relatório</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>Corrigir</translation>
    </message>
    <message>
      <source>This is a preview of the map view. Run keeps the results.</source>
      <translation>Esta é uma prévia da vista do mapa. Executar guarda os resultados.</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Exemplo</translation>
    </message>
    <message>
      <source>F1 (higher is better)</source>
      <translation>F1 (maior é melhor)</translation>
    </message>
    <message>
      <source>Count error (lower is better)</source>
      <translation>Erro de contagem (menor é melhor)</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>Curva de aprendizado</translation>
    </message>
    <message>
      <source>Green: the score on ground kept out of training. Dotted: the training loss.</source>
      <translation>Verde: a pontuação em terreno fora do treinamento. Pontilhado: a perda de treinamento.</translation>
    </message>
    <message>
      <source>Waiting for the first score</source>
      <translation>Aguardando a primeira pontuação</translation>
    </message>
    <message>
      <source>Old model</source>
      <translation>Modelo anterior</translation>
    </message>
    <message>
      <source>Crownsight: trees from orthophotos</source>
      <translation>Crownsight: árvores a partir de ortofotos</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Nenhum</translation>
    </message>
    <message>
      <source>Heights above ground (CHM)</source>
      <translation>Alturas acima do solo (CHM)</translation>
    </message>
    <message>
      <source>Elevations (DSM)</source>
      <translation>Elevações (MDS)</translation>
    </message>
    <message>
      <source>The whole orthophoto</source>
      <translation>Toda a ortofoto</translation>
    </message>
    <message>
      <source>The map view</source>
      <translation>A vista do mapa</translation>
    </message>
    <message>
      <source>The selected stands</source>
      <translation>Os talhões selecionados</translation>
    </message>
    <message>
      <source>As the file names them</source>
      <translation>Conforme o arquivo</translation>
    </message>
    <message>
      <source>The three shown on the map</source>
      <translation>As três exibidas no mapa</translation>
    </message>
    <message>
      <source>For near infrared, red and green, show those bands in the layer's symbology.</source>
      <translation>Para infravermelho próximo, vermelho e verde, exiba essas bandas na simbologia da camada.</translation>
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
      <translation>Opcional. As alturas tornam os resultados mais exatos.</translation>
    </message>
    <message>
      <source>They are</source>
      <translation>São</translation>
    </message>
    <message>
      <source>Choose an orthophoto. If there is none to choose, add it to the project.</source>
      <translation>Escolha uma ortofoto. Se não houver nenhuma, adicione-a ao projeto.</translation>
    </message>
    <message>
      <source>Choose a layer of stands, and select some of them on the map.</source>
      <translation>Escolha uma camada de talhões e selecione alguns no mapa.</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>Tarefa</translation>
    </message>
    <message>
      <source>Save in</source>
      <translation>Salvar em</translation>
    </message>
    <message>
      <source>Each run makes new files here, and replaces none.</source>
      <translation>Cada execução cria novos arquivos aqui e não substitui nenhum.</translation>
    </message>
    <message>
      <source>“Save in” needs a folder's whole path.</source>
      <translation>“Salvar em” precisa do caminho completo de uma pasta.</translation>
    </message>
    <message>
      <source>Finds seedlings</source>
      <translation>Detecta mudas</translation>
    </message>
    <message>
      <source>Finds single trees</source>
      <translation>Detecta árvores</translation>
    </message>
    <message>
      <source>Outlines crowns</source>
      <translation>Contorna copas</translation>
    </message>
    <message>
      <source>Counts on coarse imagery</source>
      <translation>Conta em baixa resolução</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>Conta</translation>
    </message>
    <message>
      <source>Counts with heights</source>
      <translation>Conta com alturas</translation>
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
      <translation>Renomear…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>Remover…</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>Instalação</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>Verificar</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>Reparar</translation>
    </message>
    <message>
      <source>Show the log</source>
      <translation>Ver o log</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>Importar…</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>Danificado</translation>
    </message>
    <message>
      <source>Import a model</source>
      <translation>Importar um modelo</translation>
    </message>
    <message>
      <source>Crownsight models (*.onnx)</source>
      <translation>Modelos do Crownsight (*.onnx)</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>Exportar o modelo</translation>
    </message>
    <message>
      <source>Rename the model</source>
      <translation>Renomear o modelo</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>Novo nome</translation>
    </message>
    <message>
      <source>Delete {model}? This cannot be undone.</source>
      <translation>Excluir {model}? Não é possível desfazer.</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>Concluído</translation>
    </message>
    <message>
      <source>The training libraries are installed.</source>
      <translation>As bibliotecas de treinamento estão instaladas.</translation>
    </message>
    <message>
      <source>Crownsight is ready, and runs on: {device}</source>
      <translation>O Crownsight está pronto e roda em: {device}</translation>
    </message>
    <message>
      <source>Comes with Crownsight.</source>
      <translation>Vem com o Crownsight.</translation>
    </message>
    <message>
      <source>Your own model.</source>
      <translation>Seu próprio modelo.</translation>
    </message>
    <message>
      <source>For pixels of {low} to {high}.</source>
      <translation>Para pixels de {low} a {high}.</translation>
    </message>
    <message>
      <source>It does not use heights.</source>
      <translation>Não usa alturas.</translation>
    </message>
    <message>
      <source>It uses heights if you have them.</source>
      <translation>Usa alturas, se você as tiver.</translation>
    </message>
    <message>
      <source>It learnt crowns of {low} to {high} across.</source>
      <translation>Aprendeu copas de {low} a {high} de largura.</translation>
    </message>
    <message>
      <source>Classes: {names}.</source>
      <translation>Classes: {names}.</translation>
    </message>
    <message>
      <source>Cannot save in {folder}: {reason}. Choose another folder.</source>
      <translation>Não é possível salvar em {folder}: {reason}. Escolha outra pasta.</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>Analisar</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>Revisar</translation>
    </message>
    <message>
      <source>Detection model</source>
      <translation>Modelo de detecção</translation>
    </message>
    <message>
      <source>Seedling model</source>
      <translation>Modelo de mudas</translation>
    </message>
    <message>
      <source>Counting model</source>
      <translation>Modelo de contagem</translation>
    </message>
    <message>
      <source>Crown model</source>
      <translation>Modelo de copas</translation>
    </message>
    <message>
      <source>“Count trees” works on this imagery.</source>
      <translation>“Contar árvores” funciona com esta imagem.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automático</translation>
    </message>
    <message>
      <source>It leaves your heights unused.</source>
      <translation>Não usa as suas alturas.</translation>
    </message>
    <message>
      <source>It uses your heights.</source>
      <translation>Usa as suas alturas.</translation>
    </message>
    <message>
      <source>Heights would improve it.</source>
      <translation>Com alturas ficaria melhor.</translation>
    </message>
    <message>
      <source>{model} suits pixels of up to {limit}, and yours are {size}.</source>
      <translation>{model} serve para pixels de até {limit}, e os seus têm {size}.</translation>
    </message>
    <message>
      <source>The area misses the orthophoto.</source>
      <translation>A área fica fora da ortofoto.</translation>
    </message>
    <message>
      <source>{area} ha will take about {time}.</source>
      <translation>{area} ha levarão cerca de {time}.</translation>
    </message>
    <message>
      <source>Trees summed over the stands: {n}</source>
      <translation>Soma das árvores dos talhões: {n}</translation>
    </message>
    <message>
      <source>{model} took {time} on the {device}.</source>
      <translation>{model}: {time} na {device}.</translation>
    </message>
    <message>
      <source>Canopy cover: {n}%</source>
      <translation>Cobertura do dossel: {n}%</translation>
    </message>
    <message>
      <source>Survival: {n}%</source>
      <translation>Sobrevivência: {n}%</translation>
    </message>
    <message>
      <source>Stocked plots: {n}%</source>
      <translation>Parcelas povoadas: {n}%</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Iniciar</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>Abrir um arquivo…</translation>
    </message>
    <message>
      <source>Add proposals to the open file. What you have touched stays as it is.</source>
      <translation>Adicionar propostas ao arquivo aberto. O que você alterou fica como está.</translation>
    </message>
    <message>
      <source>Propose crowns…</source>
      <translation>Propor copas…</translation>
    </message>
    <message>
      <source>Annotation file</source>
      <translation>Arquivo de anotações</translation>
    </message>
    <message>
      <source>Annotation files (*.gpkg)</source>
      <translation>Arquivos de anotações (*.gpkg)</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>Progresso</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Cancelar</translation>
    </message>
    <message>
      <source>Fill in “{field}” first.</source>
      <translation>Preencha primeiro “{field}”.</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>Agora não</translation>
    </message>
    <message>
      <source>Download everything again.</source>
      <translation>Baixar tudo de novo.</translation>
    </message>
    <message>
      <source>Nothing has been installed from here yet.</source>
      <translation>Nada foi instalado por aqui ainda.</translation>
    </message>
    <message>
      <source>Installation log</source>
      <translation>Log da instalação</translation>
    </message>
    <message>
      <source>Crownsight counts trees, outlines crowns and makes stand tables from your orthophotos.

First it downloads its libraries, once. They go into a folder of their own, and nothing in QGIS is changed. Your imagery never leaves this computer.</source>
      <translation>O Crownsight conta árvores, contorna copas e gera tabelas de talhões a partir das suas ortofotos.

Primeiro ele baixa suas bibliotecas, uma única vez. Elas vão para uma pasta própria, e nada muda no QGIS. Suas imagens nunca saem deste computador.</translation>
    </message>
    <message>
      <source>Welcome to Crownsight</source>
      <translation>Boas-vindas ao Crownsight</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>Instalar</translation>
    </message>
    <message>
      <source>Your models are kept.</source>
      <translation>Seus modelos são mantidos.</translation>
    </message>
    <message>
      <source>Finish the installation</source>
      <translation>Concluir a instalação</translation>
    </message>
    <message>
      <source>The installation did not finish.</source>
      <translation>A instalação não terminou.</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>Atualizar</translation>
    </message>
    <message>
      <source>This version of Crownsight needs newer libraries.</source>
      <translation>Esta versão do Crownsight precisa de bibliotecas mais novas.</translation>
    </message>
    <message>
      <source>Crownsight downloads its libraries again.</source>
      <translation>O Crownsight baixa suas bibliotecas de novo.</translation>
    </message>
    <message>
      <source>Training and outlining with SAM need PyTorch, which is not installed yet. It is a large download: several gigabytes on a computer with a GPU. Your job goes on when it is done.</source>
      <translation>Treinar e contornar com o SAM exigem o PyTorch, que ainda não está instalado. É um download grande: vários gigabytes num computador com GPU. Sua tarefa continua quando terminar.</translation>
    </message>
    <message>
      <source>Add the training libraries</source>
      <translation>Adicionar as bibliotecas de treinamento</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>Retomar</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>Descartar</translation>
    </message>
    <message>
      <source>End the training now, and keep the best model so far.</source>
      <translation>Encerrar o treinamento agora e manter o melhor modelo até aqui.</translation>
    </message>
    <message>
      <source>Stop and keep the best</source>
      <translation>Parar e manter o melhor</translation>
    </message>
    <message>
      <source>Teach a model your forest. It learns only from ground that is marked as reviewed.</source>
      <translation>Ensine a sua floresta a um modelo. Ele só aprende com o terreno marcado como revisado.</translation>
    </message>
    <message>
      <source>The training of {model} was interrupted.</source>
      <translation>O treinamento de {model} foi interrompido.</translation>
    </message>
    <message>
      <source>The new model does the same job as this one. Train seedlings from the one for single trees.</source>
      <translation>O novo modelo faz a mesma tarefa que este. Para mudas, parta do que detecta árvores.</translation>
    </message>
    <message>
      <source>Start from</source>
      <translation>Partir de</translation>
    </message>
    <message>
      <source>Adapt from a few patches</source>
      <translation>Adaptar com poucos trechos</translation>
    </message>
    <message>
      <source>Train on many trees</source>
      <translation>Treinar com muitas árvores</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <source>An annotation file</source>
      <translation>Um arquivo de anotações</translation>
    </message>
    <message>
      <source>A layer of trees</source>
      <translation>Uma camada de árvores</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>Aprender com</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>Árvores</translation>
    </message>
    <message>
      <source>Fully labelled areas</source>
      <translation>Áreas totalmente rotuladas</translation>
    </message>
    <message>
      <source>Optional: an annotation file from another place. With it, the full method is used.</source>
      <translation>Opcional: um arquivo de anotações de outro lugar. Com ele, usa-se o método completo.</translation>
    </message>
    <message>
      <source>Labels from another site</source>
      <translation>Rótulos de outro local</translation>
    </message>
    <message>
      <source>Choose the labels to learn from. The Review tab makes an annotation file.</source>
      <translation>Escolha os rótulos com que aprender. A aba Revisar cria um arquivo de anotações.</translation>
    </message>
    <message>
      <source>The annotation file could not be saved. See the Review tab.</source>
      <translation>Não foi possível salvar o arquivo de anotações. Veja a aba Revisar.</translation>
    </message>
    <message>
      <source>The new model is ready</source>
      <translation>O novo modelo está pronto</translation>
    </message>
    <message>
      <source>The new model is better</source>
      <translation>O novo modelo é melhor</translation>
    </message>
    <message>
      <source>The new model is not better</source>
      <translation>O novo modelo não é melhor</translation>
    </message>
    <message>
      <source>old {before}, new {after}</source>
      <translation>anterior {before}, novo {after}</translation>
    </message>
    <message>
      <source>Measured on {n} reviewed trees that training never saw.</source>
      <translation>Medido em {n} árvores revisadas que o treinamento nunca viu.</translation>
    </message>
    <message>
      <source>{model} is now selected in Analyse.</source>
      <translation>{model} agora está selecionado em Analisar.</translation>
    </message>
    <message>
      <source>{model} is kept in Models, but is not selected. Review more patches, and train again.</source>
      <translation>{model} fica em Modelos, mas não é selecionado. Revise mais trechos e treine de novo.</translation>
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
      <translation>Não é possível gravar em {target} ({reason}). Escolha outra saída.</translation>
    </message>
    <message>
      <source>The ground that these stands leave out is only in their GeoPackage. Choose the table's own file.</source>
      <translation>O terreno que estes talhões excluem só está no GeoPackage deles. Escolha o arquivo original da tabela.</translation>
    </message>
    <message>
      <source>“{value}” is not a number</source>
      <translation>“{value}” não é um número</translation>
    </message>
    <message>
      <source>The equation for {column} fails on feature {id}: {reason}. Correct it.</source>
      <translation>A equação de {column} falha na feição {id}: {reason}. Corrija-a.</translation>
    </message>
    <message>
      <source>The equation for {column} is not a QGIS expression: {reason}</source>
      <translation>A equação de {column} não é uma expressão do QGIS: {reason}</translation>
    </message>
    <message>
      <source>The equation for {column} uses {names}, which is not a field of the trees or the stands.</source>
      <translation>A equação de {column} usa {names}, que não é um campo das árvores nem dos talhões.</translation>
    </message>
    <message>
      <source>Analyse imagery</source>
      <translation>Analisar imagens</translation>
    </message>
    <message>
      <source>Tables and reports</source>
      <translation>Tabelas e relatórios</translation>
    </message>
    <message>
      <source>Review and train</source>
      <translation>Revisar e treinar</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>Instalação</translation>
    </message>
    <message>
      <source>tree,forest,crown,canopy,stand,orthophoto</source>
      <translation>árvore,floresta,copa,dossel,talhão,ortofoto</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>Resumo</translation>
    </message>
    <message>
      <source>Layer Properties, Assigned CRS</source>
      <translation>Propriedades da camada, SRC atribuído</translation>
    </message>
    <message>
      <source>The model {model} ran on: {device}</source>
      <translation>O modelo {model} rodou em: {device}</translation>
    </message>
    <message>
      <source>Measure accuracy</source>
      <translation>Medir a exatidão</translation>
    </message>
    <message>
      <source>Gives an inventory's error in your forest, and its corrected totals with 95% intervals.</source>
      <translation>Dá o erro de um inventário na sua floresta e os totais corrigidos com intervalos de 95%.</translation>
    </message>
    <message>
      <source>Give the reviewed file from “Draw check plots”, or field plots: points with a radius and a count. The result replaces accuracy.json in the inventory's folder, where the report finds it.</source>
      <translation>Informe o arquivo revisado de “Sortear parcelas de verificação”, ou parcelas de campo: pontos com um raio e uma contagem. O resultado substitui accuracy.json na pasta do inventário, onde o relatório o encontra.</translation>
    </message>
    <message>
      <source>Reviewed check plots</source>
      <translation>Parcelas de verificação revisadas</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>Parcelas de campo</translation>
    </message>
    <message>
      <source>With the fields radius_m or radius_ft, and count.</source>
      <translation>Com os campos radius_m ou radius_ft, e count.</translation>
    </message>
    <message>
      <source>Stand field that the field plots were stratified by</source>
      <translation>Campo dos talhões pelo qual as parcelas de campo foram estratificadas</translation>
    </message>
    <message>
      <source>Field with the crew's counts</source>
      <translation>Campo com as contagens da equipe</translation>
    </message>
    <message>
      <source>Radius of all field plots in metres</source>
      <translation>Raio de todas as parcelas de campo em metros</translation>
    </message>
    <message>
      <source>Result, if not in the inventory's folder</source>
      <translation>Resultado, se não estiver na pasta do inventário</translation>
    </message>
    <message>
      <source>Corrected trees</source>
      <translation>Árvores corrigidas</translation>
    </message>
    <message>
      <source>Trees, lower end of the interval</source>
      <translation>Árvores, limite inferior do intervalo</translation>
    </message>
    <message>
      <source>Trees, upper end of the interval</source>
      <translation>Árvores, limite superior do intervalo</translation>
    </message>
    <message>
      <source>Corrected cover, from 0 to 1</source>
      <translation>Cobertura corrigida, de 0 a 1</translation>
    </message>
    <message>
      <source>Cover, lower end of the interval</source>
      <translation>Cobertura, limite inferior do intervalo</translation>
    </message>
    <message>
      <source>Cover, upper end of the interval</source>
      <translation>Cobertura, limite superior do intervalo</translation>
    </message>
    <message>
      <source>Adapt to coarse imagery</source>
      <translation>Adaptar a imagens de baixa resolução</translation>
    </message>
    <message>
      <source>Adapts the counter for pixels of 0.3 to 1 m to your imagery, from one to ten reviewed patches.</source>
      <translation>Adapta às suas imagens o contador para pixels de 0,3 a 1 m, com um a dez trechos revisados.</translation>
    </message>
    <message>
      <source>Mark each tree in the patches with a point. Labels of another site are optional, and let the model learn what both sites share. It needs the training libraries.</source>
      <translation>Marque com um ponto cada árvore dos trechos. Rótulos de outro local são opcionais e permitem ao modelo aprender o que os dois têm em comum. Precisa das bibliotecas de treinamento.</translation>
    </message>
    <message>
      <source>Model to start from</source>
      <translation>Modelo de partida</translation>
    </message>
    <message>
      <source>By default adatreeformer, or one trained from it.</source>
      <translation>Por padrão o adatreeformer, ou um treinado a partir dele.</translation>
    </message>
    <message>
      <source>Labels of another site</source>
      <translation>Rótulos de outro local</translation>
    </message>
    <message>
      <source>Make a stand atlas</source>
      <translation>Criar um atlas de talhões</translation>
    </message>
    <message>
      <source>Makes a print layout with a page for each stand: its map, its figures and its flags.</source>
      <translation>Cria um layout de impressão com uma página por talhão: seu mapa, seus números e seus alertas.</translation>
    </message>
    <message>
      <source>The layout is added to the project, where you can change it. It can also be exported as one PDF.</source>
      <translation>O layout é adicionado ao projeto, onde você pode alterá-lo. Também pode ser exportado como um único PDF.</translation>
    </message>
    <message>
      <source>Other stand table</source>
      <translation>Outra tabela de talhões</translation>
    </message>
    <message>
      <source>A recomputed one, or one with equations.</source>
      <translation>Uma recalculada, ou uma com equações.</translation>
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
      <translation>Páginas</translation>
    </message>
    <message>
      <source>The inventory's orthophoto is no longer there, so the maps show the canopy mask.</source>
      <translation>A ortofoto do inventário não está mais lá, por isso os mapas mostram a máscara do dossel.</translation>
    </message>
    <message>
      <source>Stand inventory</source>
      <translation>Inventário de talhões</translation>
    </message>
    <message>
      <source>The layout “{name}” is under Project ▸ Layouts.</source>
      <translation>O layout “{name}” está em Projeto ▸ Layouts.</translation>
    </message>
    <message>
      <source>Draw check plots</source>
      <translation>Sortear parcelas de verificação</translation>
    </message>
    <message>
      <source>Draws random plots and cover points on which to check an inventory.</source>
      <translation>Sorteia parcelas e pontos de cobertura para verificar um inventário.</translation>
    </message>
    <message>
      <source>Review them in the Review tab of the Crownsight panel, in the order offered. Then run “Measure accuracy”. Check plots never train a model.</source>
      <translation>Revise-os na aba Revisar do painel do Crownsight, na ordem oferecida. Depois execute “Medir a exatidão”. As parcelas de verificação nunca treinam um modelo.</translation>
    </message>
    <message>
      <source>Stand field to stratify by</source>
      <translation>Campo dos talhões para estratificar</translation>
    </message>
    <message>
      <source>Such as the forest type.</source>
      <translation>Por exemplo, o tipo de floresta.</translation>
    </message>
    <message>
      <source>Check plots</source>
      <translation>Parcelas de verificação</translation>
    </message>
    <message>
      <source>Side of a plot in metres</source>
      <translation>Lado de uma parcela em metros</translation>
    </message>
    <message>
      <source>Cover points</source>
      <translation>Pontos de cobertura</translation>
    </message>
    <message>
      <source>Hide the model's trees</source>
      <translation>Ocultar as árvores do modelo</translation>
    </message>
    <message>
      <source>Slower, but they cannot sway you.</source>
      <translation>Mais lento, mas elas não podem influenciar você.</translation>
    </message>
    <message>
      <source>Seed, to repeat a draw</source>
      <translation>Semente, para repetir um sorteio</translation>
    </message>
    <message>
      <source>Count trees</source>
      <translation>Contar árvores</translation>
    </message>
    <message>
      <source>Counts the trees that are visible from above, in all and in each stand.</source>
      <translation>Conta as árvores visíveis de cima, no total e em cada talhão.</translation>
    </message>
    <message>
      <source>The orthophoto may have pixels of up to 1 m; 30 cm or finer is best. The model is chosen by the pixel size and by whether you give heights.</source>
      <translation>A ortofoto pode ter pixels de até 1 m; o ideal é 30 cm ou menos. O modelo é escolhido pelo tamanho do pixel e pela presença de alturas.</translation>
    </message>
    <message>
      <source>Each cell of the density raster holds the trees in it, so a zonal sum gives a count. Its legend reads in trees per hectare. Skip the raster if you need only the figures.</source>
      <translation>Cada célula do raster de densidade contém as suas árvores, então uma soma zonal dá uma contagem. A legenda está em árvores por hectare. Dispense o raster se só precisar dos números.</translation>
    </message>
    <message>
      <source>Tree density</source>
      <translation>Densidade de árvores</translation>
    </message>
    <message>
      <source>Tree points (coarse-imagery model only)</source>
      <translation>Pontos de árvores (só o modelo de baixa resolução)</translation>
    </message>
    <message>
      <source>Measure cover and gaps</source>
      <translation>Medir cobertura e clareiras</translation>
    </message>
    <message>
      <source>Measures canopy cover in a moving window and in each stand, and outlines the canopy's gaps.</source>
      <translation>Mede a cobertura do dossel numa janela móvel e em cada talhão, e contorna as clareiras.</translation>
    </message>
    <message>
      <source>The input is a canopy mask from “Outline crowns”. A canopy height model works too: give the height from which vegetation is canopy, such as 2 m.</source>
      <translation>A entrada é uma máscara do dossel de “Contornar copas”. Um modelo de altura do dossel também serve: informe a altura a partir da qual a vegetação é dossel, como 2 m.</translation>
    </message>
    <message>
      <source>Canopy mask or height model</source>
      <translation>Máscara do dossel ou modelo de altura</translation>
    </message>
    <message>
      <source>For a height model: lowest canopy in metres</source>
      <translation>Para um modelo de altura: dossel mais baixo em metros</translation>
    </message>
    <message>
      <source>Side of the moving window in metres</source>
      <translation>Lado da janela móvel em metros</translation>
    </message>
    <message>
      <source>Smallest gap in square metres</source>
      <translation>Menor clareira em metros quadrados</translation>
    </message>
    <message>
      <source>Narrowest gap in metres</source>
      <translation>Clareira mais estreita em metros</translation>
    </message>
    <message>
      <source>Smallest patch or hole in square metres</source>
      <translation>Menor mancha ou buraco em metros quadrados</translation>
    </message>
    <message>
      <source>Pixel size in metres</source>
      <translation>Tamanho do pixel em metros</translation>
    </message>
    <message>
      <source>Gaps</source>
      <translation>Clareiras</translation>
    </message>
    <message>
      <source>Canopy cover, from 0 to 1</source>
      <translation>Cobertura do dossel, de 0 a 1</translation>
    </message>
    <message>
      <source>Area in hectares</source>
      <translation>Área em hectares</translation>
    </message>
    <message>
      <source>Number of gaps</source>
      <translation>Número de clareiras</translation>
    </message>
    <message>
      <source>Hectares of gaps</source>
      <translation>Hectares de clareiras</translation>
    </message>
    <message>
      <source>Detect single trees</source>
      <translation>Detectar árvores individuais</translation>
    </message>
    <message>
      <source>Finds each visible tree, as a box and a top, with its crown width and, given heights, its height.</source>
      <translation>Encontra cada árvore visível, como caixa e topo, com a largura da copa e, havendo alturas, a sua altura.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. The shipped model finds grown trees; for seedlings, choose a model that you trained on them.</source>
      <translation>A ortofoto precisa de pixels de 30 cm ou menos. O modelo incluído detecta árvores adultas; para mudas, escolha um modelo que você treinou com elas.</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>Procurar</translation>
    </message>
    <message>
      <source>Seedlings</source>
      <translation>Mudas</translation>
    </message>
    <message>
      <source>Check the installation</source>
      <translation>Verificar a instalação</translation>
    </message>
    <message>
      <source>Runs a real inference, and logs the libraries' versions and the device that is really used.</source>
      <translation>Executa uma inferência real e registra as versões das bibliotecas e o dispositivo realmente usado.</translation>
    </message>
    <message>
      <source>Diameter, basal area and volume</source>
      <translation>Diâmetro, área basal e volume</translation>
    </message>
    <message>
      <source>Works out your own equations for each tree, and adds the results up by stand.</source>
      <translation>Calcula as suas próprias equações para cada árvore e soma os resultados por talhão.</translation>
    </message>
    <message>
      <source>An equation is a QGIS expression over the tree's fields, such as height_m and width_m, and its stand's. Basal area and volume can use the diameter, as dbh_cm or dbh_in. No equation is built in, because each holds only for its own species and region.</source>
      <translation>Uma equação é uma expressão do QGIS sobre os campos da árvore, como height_m e width_m, e os do seu talhão. A área basal e o volume podem usar o diâmetro, como dbh_cm ou dbh_in. Nenhuma equação vem embutida, porque cada uma só vale para a sua espécie e região.</translation>
    </message>
    <message>
      <source>Diameter (cm or in)</source>
      <translation>Diâmetro (cm ou in)</translation>
    </message>
    <message>
      <source>Basal area (m² or ft²)</source>
      <translation>Área basal (m² ou ft²)</translation>
    </message>
    <message>
      <source>Volume (m³ or ft³)</source>
      <translation>Volume (m³ ou ft³)</translation>
    </message>
    <message>
      <source>The stand table's</source>
      <translation>As da tabela de talhões</translation>
    </message>
    <message>
      <source>Metric</source>
      <translation>Métricas</translation>
    </message>
    <message>
      <source>US</source>
      <translation>Dos EUA</translation>
    </message>
    <message>
      <source>Stand table, or other polygons</source>
      <translation>Tabela de talhões ou outros polígonos</translation>
    </message>
    <message>
      <source>By default, the circle of the diameter.</source>
      <translation>Por padrão, o círculo do diâmetro.</translation>
    </message>
    <message>
      <source>Units that the equations give</source>
      <translation>Unidades que as equações dão</translation>
    </message>
    <message>
      <source>Stands with equations</source>
      <translation>Talhões com equações</translation>
    </message>
    <message>
      <source>Trees with equations</source>
      <translation>Árvores com equações</translation>
    </message>
    <message>
      <source>Give at least one equation. None is built in.</source>
      <translation>Informe pelo menos uma equação. Nenhuma vem embutida.</translation>
    </message>
    <message>
      <source>Results below zero were taken as zero: {count}. The equations do not hold for those trees.</source>
      <translation>Resultados negativos tomados como zero: {count}. As equações não valem para essas árvores.</translation>
    </message>
    <message>
      <source>Stands in which some trees gave no result, as without a height: {count}. Those trees count as the mean of the others; see equation_share.</source>
      <translation>Talhões em que algumas árvores não deram resultado, por exemplo sem altura: {count}. Essas árvores contam como a média das outras; veja equation_share.</translation>
    </message>
    <message>
      <source>Stands whose table was made from other trees: {count}. If you corrected the trees, recompute the stand table first.</source>
      <translation>Talhões cuja tabela foi feita com outras árvores: {count}. Se você corrigiu as árvores, recalcule primeiro a tabela de talhões.</translation>
    </message>
    <message>
      <source>Evaluate a model</source>
      <translation>Avaliar um modelo</translation>
    </message>
    <message>
      <source>Measures a model against your reviewed trees.</source>
      <translation>Mede um modelo em relação às suas árvores revisadas.</translation>
    </message>
    <message>
      <source>The scores appear in the log. They are fair only on ground that the model was not trained on.</source>
      <translation>As pontuações aparecem no log. Só são justas em terreno com que o modelo não foi treinado.</translation>
    </message>
    <message>
      <source>A model's name or file.</source>
      <translation>O nome ou o arquivo de um modelo.</translation>
    </message>
    <message>
      <source>Give the model the imagery alone</source>
      <translation>Dar ao modelo apenas a imagem</translation>
    </message>
    <message>
      <source>Mean count error, in trees a plot</source>
      <translation>Erro médio de contagem, em árvores por parcela</translation>
    </message>
    <message>
      <source>F1 of single trees</source>
      <translation>F1 de árvores individuais</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>Exportar rótulos</translation>
    </message>
    <message>
      <source>Exports reviewed ground as images with their accepted trees, for other training tools.</source>
      <translation>Exporta o terreno revisado como imagens com as árvores aceitas, para outras ferramentas de treinamento.</translation>
    </message>
    <message>
      <source>COCO holds outlines and boxes. YOLO and DeepForest's CSV hold boxes. Check plots are left out.</source>
      <translation>O COCO guarda contornos e caixas. O YOLO e o CSV do DeepForest guardam caixas. As parcelas de verificação ficam de fora.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Formato</translation>
    </message>
    <message>
      <source>Longest side of an image in pixels</source>
      <translation>Maior lado de uma imagem em pixels</translation>
    </message>
    <message>
      <source>Side of a point's box in metres</source>
      <translation>Lado da caixa de um ponto em metros</translation>
    </message>
    <message>
      <source>Archive</source>
      <translation>Arquivo compactado</translation>
    </message>
    <message>
      <source>ZIP archives (*.zip)</source>
      <translation>Arquivos ZIP (*.zip)</translation>
    </message>
    <message>
      <source>Images</source>
      <translation>Imagens</translation>
    </message>
    <message>
      <source>Make a canopy height model</source>
      <translation>Criar um modelo de altura do dossel</translation>
    </message>
    <message>
      <source>Makes a raster of heights above ground from a surface model or a point cloud.</source>
      <translation>Cria um raster de alturas acima do solo a partir de um modelo de superfície ou de uma nuvem de pontos.</translation>
    </message>
    <message>
      <source>Without a terrain model or classified ground points, the ground is estimated. That needs some open ground between the trees.</source>
      <translation>Sem um modelo do terreno nem pontos de solo classificados, o solo é estimado. Isso exige algum solo aberto entre as árvores.</translation>
    </message>
    <message>
      <source>Surface model</source>
      <translation>Modelo de superfície</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>Modelo do terreno</translation>
    </message>
    <message>
      <source>Or a point cloud</source>
      <translation>Ou uma nuvem de pontos</translation>
    </message>
    <message>
      <source>Point clouds (*.las *.laz)</source>
      <translation>Nuvens de pontos (*.las *.laz)</translation>
    </message>
    <message>
      <source>A folder works too.</source>
      <translation>Uma pasta também serve.</translation>
    </message>
    <message>
      <source>Cell size in metres</source>
      <translation>Tamanho da célula em metros</translation>
    </message>
    <message>
      <source>By default it suits the input.</source>
      <translation>Por padrão, ajusta-se à entrada.</translation>
    </message>
    <message>
      <source>CRS of input that declares none</source>
      <translation>SRC da entrada que não declara nenhum</translation>
    </message>
    <message>
      <source>Canopy height</source>
      <translation>Altura do dossel</translation>
    </message>
    <message>
      <source>Greatest height in metres</source>
      <translation>Maior altura em metros</translation>
    </message>
    <message>
      <source>Makes single trees, crowns, density, canopy cover and a stand table in one run.</source>
      <translation>Gera árvores individuais, copas, densidade, cobertura do dossel e uma tabela de talhões de uma só vez.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. Without stands, the whole area is one stand. A stand whose label has a warning sign should be checked: its field “flags” says why.</source>
      <translation>A ortofoto precisa de pixels de 30 cm ou menos. Sem talhões, toda a área é um talhão. Um talhão com sinal de alerta no rótulo deve ser verificado: o campo “flags” diz por quê.</translation>
    </message>
    <message>
      <source>Ground left out</source>
      <translation>Terreno excluído</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>Copas</translation>
    </message>
    <message>
      <source>Unfamiliar imagery</source>
      <translation>Imagem pouco familiar</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>Inventário</translation>
    </message>
    <message>
      <source>Finds trees, outlines their crowns with SAM, and writes them as proposals in a new annotation file.</source>
      <translation>Encontra árvores, contorna as copas com o SAM e as grava como propostas num novo arquivo de anotações.</translation>
    </message>
    <message>
      <source>The trees come from a detection model, from a text such as “tree” through Grounding DINO, or from your own boxes or points. It needs the training libraries, and downloads SAM on first use.</source>
      <translation>As árvores vêm de um modelo de detecção, de um texto como “tree” pelo Grounding DINO, ou das suas próprias caixas ou pontos. Precisa das bibliotecas de treinamento e baixa o SAM no primeiro uso.</translation>
    </message>
    <message>
      <source>Open the file in the Review tab of the Crownsight panel. Reviewed ground can then train a model.</source>
      <translation>Abra o arquivo na aba Revisar do painel do Crownsight. O terreno revisado pode então treinar um modelo.</translation>
    </message>
    <message>
      <source>sam2.1-tiny (the default), sam-vit-b, sam-vit-l, sam-vit-h, a folder of weights or a .pth file.</source>
      <translation>sam2.1-tiny (o padrão), sam-vit-b, sam-vit-l, sam-vit-h, uma pasta de pesos ou um arquivo .pth.</translation>
    </message>
    <message>
      <source>Or a text, in English</source>
      <translation>Ou um texto, em inglês</translation>
    </message>
    <message>
      <source>Or boxes or points</source>
      <translation>Ou caixas ou pontos</translation>
    </message>
    <message>
      <source>Leave out what this annotation file has</source>
      <translation>Omitir o que este arquivo de anotações já tem</translation>
    </message>
    <message>
      <source>Folder of Grounding DINO</source>
      <translation>Pasta do Grounding DINO</translation>
    </message>
    <message>
      <source>Least score of a text's box</source>
      <translation>Pontuação mínima de uma caixa do texto</translation>
    </message>
    <message>
      <source>Least match of a box and the text</source>
      <translation>Correspondência mínima entre uma caixa e o texto</translation>
    </message>
    <message>
      <source>Smallest crown in square metres</source>
      <translation>Menor copa em metros quadrados</translation>
    </message>
    <message>
      <source>Largest crown in square metres</source>
      <translation>Maior copa em metros quadrados</translation>
    </message>
    <message>
      <source>Typical width of seedlings in metres</source>
      <translation>Largura típica das mudas em metros</translation>
    </message>
    <message>
      <source>Proposed crowns</source>
      <translation>Copas propostas</translation>
    </message>
    <message>
      <source>Planted spacing (m or ft)</source>
      <translation>Espaçamento de plantio (m ou ft)</translation>
    </message>
    <message>
      <source>Spacing between rows, if it differs</source>
      <translation>Espaçamento entre linhas, se diferente</translation>
    </message>
    <message>
      <source>Regeneration survey</source>
      <translation>Levantamento da regeneração</translation>
    </message>
    <message>
      <source>Measures survival and stocking from a layer of seedlings, and outlines the ground to replant.</source>
      <translation>Mede a sobrevivência e o povoamento a partir de uma camada de mudas, e contorna o terreno a replantar.</translation>
    </message>
    <message>
      <source>Say what was planted with a spacing, a density or a field of the stands. For natural regeneration, give only the density below which to replant. With US units, enter feet and trees per acre.</source>
      <translation>Informe o que foi plantado com um espaçamento, uma densidade ou um campo dos talhões. Para regeneração natural, informe só a densidade abaixo da qual replantar. Com unidades dos EUA, use pés e árvores por acre.</translation>
    </message>
    <message>
      <source>By default half of what was planted.</source>
      <translation>Por padrão, metade do que foi plantado.</translation>
    </message>
    <message>
      <source>Planted stands</source>
      <translation>Talhões plantados</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>Unidades</translation>
    </message>
    <message>
      <source>Or the planted seedlings per ha or acre</source>
      <translation>Ou as mudas plantadas por ha ou acre</translation>
    </message>
    <message>
      <source>Or the stands' field with that density</source>
      <translation>Ou o campo dos talhões com essa densidade</translation>
    </message>
    <message>
      <source>Replant below, per ha or acre</source>
      <translation>Replantar abaixo de, por ha ou acre</translation>
    </message>
    <message>
      <source>Roads, water or buildings.</source>
      <translation>Estradas, água ou construções.</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>Ortofoto</translation>
    </message>
    <message>
      <source>Ground that it does not show is left out.</source>
      <translation>O terreno que ela não mostra fica de fora.</translation>
    </message>
    <message>
      <source>Least distance of well-spaced seedlings</source>
      <translation>Distância mínima das mudas bem espaçadas</translation>
    </message>
    <message>
      <source>Stocking plot (m² or ft²)</source>
      <translation>Parcela de povoamento (m² ou ft²)</translation>
    </message>
    <message>
      <source>By default 10 m².</source>
      <translation>Por padrão, 10 m².</translation>
    </message>
    <message>
      <source>Smallest patch (m² or ft²)</source>
      <translation>Menor mancha (m² ou ft²)</translation>
    </message>
    <message>
      <source>By default 100 m².</source>
      <translation>Por padrão, 100 m².</translation>
    </message>
    <message>
      <source>Classes that count</source>
      <translation>Classes que contam</translation>
    </message>
    <message>
      <source>By default all but “dead”.</source>
      <translation>Por padrão, todas exceto “dead”.</translation>
    </message>
    <message>
      <source>Metres in a map unit, for layers without a CRS</source>
      <translation>Metros por unidade do mapa, para camadas sem SRC</translation>
    </message>
    <message>
      <source>Regeneration</source>
      <translation>Regeneração</translation>
    </message>
    <message>
      <source>Ground to replant</source>
      <translation>Terreno a replantar</translation>
    </message>
    <message>
      <source>Survival, from 0 to 1</source>
      <translation>Sobrevivência, de 0 a 1</translation>
    </message>
    <message>
      <source>Stocked plots, from 0 to 1</source>
      <translation>Parcelas povoadas, de 0 a 1</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per hectare</source>
      <translation>Mudas bem espaçadas por hectare</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per acre</source>
      <translation>Mudas bem espaçadas por acre</translation>
    </message>
    <message>
      <source>Hectares to replant</source>
      <translation>Hectares a replantar</translation>
    </message>
    <message>
      <source>Acres to replant</source>
      <translation>Acres a replantar</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>Gerar o relatório</translation>
    </message>
    <message>
      <source>Writes one printable page with a map, the stand table, charts, the flags and the measured accuracy.</source>
      <translation>Gera uma página para impressão com um mapa, a tabela de talhões, gráficos, os alertas e a exatidão medida.</translation>
    </message>
    <message>
      <source>The page is a single file that can be mailed. The whole stand table can also go to a spreadsheet.</source>
      <translation>A página é um único arquivo que pode ser enviado por e-mail. A tabela inteira também pode ir para uma planilha.</translation>
    </message>
    <message>
      <source>Recomputed stand table</source>
      <translation>Tabela de talhões recalculada</translation>
    </message>
    <message>
      <source>Further stand fields to show</source>
      <translation>Outros campos dos talhões a mostrar</translation>
    </message>
    <message>
      <source>Separated by commas.</source>
      <translation>Separados por vírgulas.</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>Arquivos HTML (*.html)</translation>
    </message>
    <message>
      <source>Spreadsheet</source>
      <translation>Planilha</translation>
    </message>
    <message>
      <source>Start an annotation file</source>
      <translation>Criar um arquivo de anotações</translation>
    </message>
    <message>
      <source>Makes an annotation file in which to correct a model's trees, or to draw your own.</source>
      <translation>Cria um arquivo de anotações para corrigir as árvores de um modelo, ou desenhar as suas.</translation>
    </message>
    <message>
      <source>Trees to review</source>
      <translation>Árvores a revisar</translation>
    </message>
    <message>
      <source>What made these trees</source>
      <translation>Origem destas árvores</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>Abrir o exemplo</translation>
    </message>
    <message>
      <source>Adds a small orthophoto of pines in Florida to the project, with its labelled trees.</source>
      <translation>Adiciona ao projeto uma pequena ortofoto de pinheiros da Flórida, com as árvores rotuladas.</translation>
    </message>
    <message>
      <source>Add the results to the project</source>
      <translation>Adicionar os resultados ao projeto</translation>
    </message>
    <message>
      <source>Labelled trees</source>
      <translation>Árvores rotuladas</translation>
    </message>
    <message>
      <source>Outline crowns</source>
      <translation>Contornar copas</translation>
    </message>
    <message>
      <source>Outlines each visible crown, and measures canopy cover.</source>
      <translation>Contorna cada copa visível e mede a cobertura do dossel.</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. With heights, each crown gets its height and low vegetation is left out. Save the canopy mask to find gaps with “Measure cover and gaps”.</source>
      <translation>A ortofoto precisa de pixels de 30 cm ou menos. Com alturas, cada copa recebe a sua altura e a vegetação baixa fica de fora. Salve a máscara do dossel para achar clareiras com “Medir cobertura e clareiras”.</translation>
    </message>
    <message>
      <source>Lowest canopy in metres</source>
      <translation>Dossel mais baixo em metros</translation>
    </message>
    <message>
      <source>Needs heights.</source>
      <translation>Precisa de alturas.</translation>
    </message>
    <message>
      <source>Set up Crownsight</source>
      <translation>Instalar o Crownsight</translation>
    </message>
    <message>
      <source>Downloads the libraries that Crownsight needs, and tests them with a real inference.</source>
      <translation>Baixa as bibliotecas de que o Crownsight precisa e as testa com uma inferência real.</translation>
    </message>
    <message>
      <source>They go into a folder of their own in your QGIS profile, and nothing in QGIS is changed. It is safe to cancel and to run again. Your models are always kept.</source>
      <translation>Elas vão para uma pasta própria no seu perfil do QGIS, e nada muda no QGIS. É seguro cancelar e executar de novo. Seus modelos são sempre mantidos.</translation>
    </message>
    <message>
      <source>Only training and proposing crowns need the training libraries. They can take several gigabytes.</source>
      <translation>Só treinar e propor copas precisam das bibliotecas de treinamento. Elas podem ocupar vários gigabytes.</translation>
    </message>
    <message>
      <source>The GPU if there is one</source>
      <translation>A GPU, se houver</translation>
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
      <translation>Reparar: baixar tudo de novo</translation>
    </message>
    <message>
      <source>Install for</source>
      <translation>Instalar para</translation>
    </message>
    <message>
      <source>Add the libraries for a Dask cluster</source>
      <translation>Adicionar as bibliotecas para um cluster Dask</translation>
    </message>
    <message>
      <source>Recompute the stand table</source>
      <translation>Recalcular a tabela de talhões</translation>
    </message>
    <message>
      <source>Makes a new stand table from an inventory, with corrected trees or other stands, without a model.</source>
      <translation>Cria uma nova tabela de talhões a partir de um inventário, com árvores corrigidas ou outros talhões, sem um modelo.</translation>
    </message>
    <message>
      <source>What you leave empty is taken from the inventory. Corrected trees become the count.</source>
      <translation>O que ficar vazio é tirado do inventário. As árvores corrigidas passam a ser a contagem.</translation>
    </message>
    <message>
      <source>Inventory folder</source>
      <translation>Pasta do inventário</translation>
    </message>
    <message>
      <source>The inventory's</source>
      <translation>As do inventário</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>Treinar um modelo</translation>
    </message>
    <message>
      <source>Trains a model on your reviewed trees, and compares it with the one it started from.</source>
      <translation>Treina um modelo com as suas árvores revisadas e o compara com o de partida.</translation>
    </message>
    <message>
      <source>Start from dent or bcarnet to count, asfyolo to detect, or lgbunet to outline crowns. Some reviewed ground is kept out of training for the comparison. It needs the training libraries.</source>
      <translation>Parta de dent ou bcarnet para contar, de asfyolo para detectar ou de lgbunet para contornar copas. Parte do terreno revisado fica fora do treinamento para a comparação. Precisa das bibliotecas de treinamento.</translation>
    </message>
    <message>
      <source>The starting model's</source>
      <translation>O do modelo de partida</translation>
    </message>
    <message>
      <source>Compact</source>
      <translation>Compacto</translation>
    </message>
    <message>
      <source>As in its paper</source>
      <translation>Como no artigo</translation>
    </message>
    <message>
      <source>Size of the network</source>
      <translation>Tamanho da rede</translation>
    </message>
    <message>
      <source>Start from ImageNet weights, which are downloaded</source>
      <translation>Partir dos pesos do ImageNet, que são baixados</translation>
    </message>
    <message>
      <source>{path} is in use as the layer “{layer}”. Choose another name for the output.</source>
      <translation>{path} está em uso como a camada “{layer}”. Escolha outro nome para a saída.</translation>
    </message>
    <message>
      <source>Cannot write to {target} ({reason}). The result is in {path}.</source>
      <translation>Não é possível gravar em {target} ({reason}). O resultado está em {path}.</translation>
    </message>
    <message>
      <source>The area lies outside the layer's CRS. Check the layers' CRS.</source>
      <translation>A área fica fora do SRC da camada. Verifique o SRC das camadas.</translation>
    </message>
    <message>
      <source>The area misses “{layer}”. Choose another.</source>
      <translation>A área fica fora de “{layer}”. Escolha outra.</translation>
    </message>
    <message>
      <source>QGIS must first copy “{layer}”, and can copy {limit} megapixels. Choose a smaller area.</source>
      <translation>O QGIS precisa copiar “{layer}” primeiro e pode copiar {limit} megapixels. Escolha uma área menor.</translation>
    </message>
    <message>
      <source>Copying “{layer}”</source>
      <translation>Copiando “{layer}”</translation>
    </message>
    <message>
      <source>it could not be read or written</source>
      <translation>não foi possível ler ou gravar</translation>
    </message>
    <message>
      <source>The service “{layer}” does not say how fine its imagery is. Enter its pixel size (GSD) in metres.</source>
      <translation>O serviço “{layer}” não informa a resolução da imagem. Digite o tamanho do pixel (GSD) em metros.</translation>
    </message>
    <message>
      <source>QGIS could not copy “{layer}” for Crownsight ({reason}). Check the layer, the connection and the disk.</source>
      <translation>O QGIS não conseguiu copiar “{layer}” para o Crownsight ({reason}). Verifique a camada, a conexão e o disco.</translation>
    </message>
    <message>
      <source>“{layer}” is large, so it shows only when you zoom in to 1:{scale:.0f}.</source>
      <translation>“{layer}” é grande, por isso só aparece ao aproximar para 1:{scale:.0f}.</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
      <source>A model's name or file. By default the best shipped one for the inputs.</source>
      <translation>O nome ou o arquivo de um modelo. Por padrão, o melhor dos incluídos para as entradas.</translation>
    </message>
    <message>
      <source>no answer in time</source>
      <translation>sem resposta a tempo</translation>
    </message>
    <message>
      <source>Canopy height model</source>
      <translation>Modelo de altura do dossel</translation>
    </message>
    <message>
      <source>Heights above ground. They make the results more accurate.</source>
      <translation>Alturas acima do solo. Tornam os resultados mais exatos.</translation>
    </message>
    <message>
      <source>Elevations, instead of a canopy height model.</source>
      <translation>Elevações, em vez de um modelo de altura do dossel.</translation>
    </message>
    <message>
      <source>Without it, the ground under the DSM is estimated.</source>
      <translation>Sem ele, o solo sob o MDS é estimado.</translation>
    </message>
    <message>
      <source>Run on</source>
      <translation>Executar em</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Agendador do Dask</translation>
    </message>
    <message>
      <source>The address of a cluster whose workers see the same files at the same paths.</source>
      <translation>O endereço de um cluster cujos nós veem os mesmos arquivos nos mesmos caminhos.</translation>
    </message>
    <message>
      <source>Stands or plots</source>
      <translation>Talhões ou parcelas</translation>
    </message>
    <message>
      <source>Each polygon gets its own figures. They may overlap.</source>
      <translation>Cada polígono recebe os seus próprios números. Eles podem se sobrepor.</translation>
    </message>
    <message>
      <source>Stand figures</source>
      <translation>Números por talhão</translation>
    </message>
    <message>
      <source>Trees per hectare</source>
      <translation>Árvores por hectare</translation>
    </message>
    <message>
      <source>“{layer}” serves pictures, not values. Download the raster itself, and choose that.</source>
      <translation>“{layer}” fornece figuras, não valores. Baixe o próprio raster e escolha-o.</translation>
    </message>
    <message>
      <source>Only for imagery without a georeference, and for a web service.</source>
      <translation>Só para imagens sem georreferência e para um serviço web.</translation>
    </message>
    <message>
      <source>Area to copy from a web service</source>
      <translation>Área a copiar de um serviço web</translation>
    </message>
    <message>
      <source>More tiles of the orthophoto</source>
      <translation>Mais folhas da ortofoto</translation>
    </message>
    <message>
      <source>Red, green and blue bands</source>
      <translation>Bandas vermelha, verde e azul</translation>
    </message>
    <message>
      <source>All tiles give one seamless result.</source>
      <translation>Todas as folhas dão um único resultado contínuo.</translation>
    </message>
    <message>
      <source>In this order. Only needed if the file does not name its bands.</source>
      <translation>Nesta ordem. Só é necessário se o arquivo não nomear as bandas.</translation>
    </message>
    <message>
      <source>Several tiles must be files such as GeoTIFF. Convert them first.</source>
      <translation>Várias folhas precisam ser arquivos como GeoTIFF. Converta-as primeiro.</translation>
    </message>
    <message>
      <source>The layer “{layer}” has unsaved edits. Save them first.</source>
      <translation>A camada “{layer}” tem edições não salvas. Salve-as primeiro.</translation>
    </message>
    <message>
      <source>The more accurate model</source>
      <translation>O modelo mais exato</translation>
    </message>
    <message>
      <source>Single trees</source>
      <translation>Árvores individuais</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>Densidade</translation>
    </message>
    <message>
      <source>Take the count from</source>
      <translation>Tirar a contagem de</translation>
    </message>
    <message>
      <source>Its reviewed ground is kept out. A model that you trained on georeferenced imagery knows its own.</source>
      <translation>O terreno revisado dele fica de fora. Um modelo treinado com imagens georreferenciadas conhece o seu.</translation>
    </message>
    <message>
      <source>Annotation file used in training</source>
      <translation>Arquivo de anotações usado no treinamento</translation>
    </message>
    <message>
      <source>By default a field called name, stand or the like.</source>
      <translation>Por padrão, um campo chamado name, stand ou parecido.</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <source>Field with the stands' names</source>
      <translation>Campo com os nomes dos talhões</translation>
    </message>
    <message>
      <source>Annotation files</source>
      <translation>Arquivos de anotações</translation>
    </message>
    <message>
      <source>A folder of labelled images works too.</source>
      <translation>Uma pasta de imagens rotuladas também serve.</translation>
    </message>
    <message>
      <source>Or a layer of trees</source>
      <translation>Ou uma camada de árvores</translation>
    </message>
    <message>
      <source>Choose either annotation files or a layer of trees.</source>
      <translation>Escolha arquivos de anotações ou uma camada de árvores.</translation>
    </message>
    <message>
      <source>Areas in which that layer has every tree</source>
      <translation>Áreas em que essa camada tem todas as árvores</translation>
    </message>
    <message>
      <source>That layer's orthophoto</source>
      <translation>A ortofoto dessa camada</translation>
    </message>
    <message>
      <source>A temporary file is deleted when QGIS closes. To keep it, import it in the panel's Models tab.</source>
      <translation>Um arquivo temporário é excluído ao fechar o QGIS. Para mantê-lo, importe-o na aba Modelos do painel.</translation>
    </message>
    <message>
      <source>Minutes to train</source>
      <translation>Minutos de treinamento</translation>
    </message>
    <message>
      <source>Reading and exporting come on top.</source>
      <translation>A leitura e a exportação são à parte.</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>Semente aleatória</translation>
    </message>
    <message>
      <source>New model</source>
      <translation>Novo modelo</translation>
    </message>
    <message>
      <source>Trees trained on</source>
      <translation>Árvores usadas no treinamento</translation>
    </message>
    <message>
      <source>Score of the starting model on held-out ground</source>
      <translation>Pontuação do modelo de partida em terreno reservado</translation>
    </message>
    <message>
      <source>Score of the new model on held-out ground</source>
      <translation>Pontuação do novo modelo em terreno reservado</translation>
    </message>
    <message>
      <source>Crownsight is ready.</source>
      <translation>O Crownsight está pronto.</translation>
    </message>
    <message>
      <source>CROWNSIGHT_PYTHON names {python}, which cannot run Crownsight. Correct or remove the variable.</source>
      <translation>CROWNSIGHT_PYTHON indica {python}, que não consegue executar o Crownsight. Corrija ou remova a variável.</translation>
    </message>
    <message>
      <source>Crownsight's libraries are not installed yet.</source>
      <translation>As bibliotecas do Crownsight ainda não estão instaladas.</translation>
    </message>
    <message>
      <source>The installation of Crownsight's libraries did not finish.</source>
      <translation>A instalação das bibliotecas do Crownsight não terminou.</translation>
    </message>
    <message>
      <source>Crownsight's libraries are damaged.</source>
      <translation>As bibliotecas do Crownsight estão danificadas.</translation>
    </message>
    <message>
      <source>Run “Set up Crownsight” (crownsight:setup) in the Processing toolbox or the panel.</source>
      <translation>Execute “Instalar o Crownsight” (crownsight:setup) na caixa de ferramentas de Processamento ou no painel.</translation>
    </message>
    <message>
      <source>Setup cannot write in {folder}: {reason}. Free some space, or allow writing there.</source>
      <translation>A instalação não consegue gravar em {folder}: {reason}. Libere espaço, ou permita gravar ali.</translation>
    </message>
    <message>
      <source>Waiting for another setup to finish</source>
      <translation>Aguardando outra instalação terminar</translation>
    </message>
    <message>
      <source>The libraries for “{part}” are not published for this kind of computer ({system}).</source>
      <translation>As bibliotecas de “{part}” não são publicadas para este tipo de computador ({system}).</translation>
    </message>
    <message>
      <source>Getting the installer uv</source>
      <translation>Obtendo o instalador uv</translation>
    </message>
    <message>
      <source>Preparing Python</source>
      <translation>Preparando o Python</translation>
    </message>
    <message>
      <source>Downloading and installing the libraries</source>
      <translation>Baixando e instalando as bibliotecas</translation>
    </message>
    <message>
      <source>Testing with a real inference</source>
      <translation>Testando com uma inferência real</translation>
    </message>
    <message>
      <source>Setup stopped at “{step}”. {cure} The log is {log}.</source>
      <translation>A instalação parou em “{step}”. {cure} O log é {log}.</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and try again.</source>
      <translation>O disco está cheio. Libere espaço e tente de novo.</translation>
    </message>
    <message>
      <source>The server's certificate is not trusted. Behind a company proxy, add its certificate to the system's.</source>
      <translation>O certificado do servidor não é confiável. Atrás de um proxy corporativo, adicione o certificado dele aos do sistema.</translation>
    </message>
    <message>
      <source>The download failed. Check the internet connection and the proxy in QGIS's network options, and try again.</source>
      <translation>O download falhou. Verifique a conexão com a internet e o proxy nas opções de rede do QGIS, e tente de novo.</translation>
    </message>
    <message>
      <source>The libraries do not exist for this system, or its version is too old.</source>
      <translation>As bibliotecas não existem para este sistema, ou a versão dele é antiga demais.</translation>
    </message>
    <message>
      <source>Try again with “Repair”.</source>
      <translation>Tente de novo com “Reparar”.</translation>
    </message>
    <message>
      <source>The download of uv does not match its checksum and was discarded. Try again, or install uv yourself.</source>
      <translation>O download do uv não confere com a soma de verificação e foi descartado. Tente de novo, ou instale o uv você mesmo.</translation>
    </message>
    <message>
      <source>Crownsight's process ended unexpectedly (exit code {code}). If the computer ran out of memory, close other programs and try again. If it happens every time, run “Set up Crownsight” with “Repair”.</source>
      <translation>O processo do Crownsight terminou inesperadamente (código de saída {code}). Se o computador ficou sem memória, feche outros programas e tente de novo. Se acontecer sempre, execute “Instalar o Crownsight” com “Reparar”.</translation>
    </message>
    <message>
      <source>{value:.2g} trees per cell</source>
      <translation>{value:.2g} árvores por célula</translation>
    </message>
    <message>
      <source>{value:g} trees/ha</source>
      <translation>{value:g} árvores/ha</translation>
    </message>
    <message>
      <source>{value:g}% cover</source>
      <translation>{value:g}% de cobertura</translation>
    </message>
    <message>
      <source>{value:g} m</source>
      <translation>{value:g} m</translation>
    </message>
    <message>
      <source>trees/ac</source>
      <translation>árvores/ac</translation>
    </message>
    <message>
      <source>trees/ha</source>
      <translation>árvores/ha</translation>
    </message>
    <message>
      <source>% cover</source>
      <translation>% de cobertura</translation>
    </message>
    <message>
      <source>% survival</source>
      <translation>% de sobrevivência</translation>
    </message>
    <message>
      <source>% stocked</source>
      <translation>% povoado</translation>
    </message>
  </context>
</TS>
