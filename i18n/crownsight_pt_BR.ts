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
    <message>
      <source>trees in heights, not in imagery</source>
      <translation>árvores nas alturas, não na imagem</translation>
    </message>
    <message>
      <source>trees in imagery, not in heights</source>
      <translation>árvores na imagem, não nas alturas</translation>
    </message>
    <message>
      <source> See height_flag in {0} of the zones.</source>
      <translation> Veja height_flag em {0} das zonas.</translation>
    </message>
    <message>
      <source>Imagery and heights disagree: {0} ha look open but have tall heights, and {1} ha look wooded but have none.{2} If they are from different years, run again without heights.</source>
      <translation>A imagem e as alturas não concordam: {0} ha parecem abertos mas têm alturas grandes, e {1} ha parecem arborizados mas não as têm.{2} Se forem de anos diferentes, execute de novo sem alturas.</translation>
    </message>
    <message>
      <source>{0} was made by a newer Crownsight. Upgrade Crownsight to use it.</source>
      <translation>{0} foi criado por um Crownsight mais recente. Atualize o Crownsight para usá-lo.</translation>
    </message>
    <message>
      <source>The card of {0} is damaged ({1}). Copy or train the model again.</source>
      <translation>A ficha de {0} está danificada ({1}). Copie ou treine o modelo de novo.</translation>
    </message>
    <message>
      <source>tile size</source>
      <translation>tamanho do bloco</translation>
    </message>
    <message>
      <source>pixel size</source>
      <translation>tamanho do pixel</translation>
    </message>
    <message>
      <source>crown range</source>
      <translation>faixa de copas</translation>
    </message>
    <message>
      <source>This job's checkpoint was damaged, and has been removed. Run it again.</source>
      <translation>O ponto de retomada desta tarefa estava danificado e foi removido. Execute-a de novo.</translation>
    </message>
    <message>
      <source>Cannot write the checkpoint in {0} ({1}). Name a folder with room as --checkpoint.</source>
      <translation>Não é possível gravar o ponto de retomada em {0} ({1}). Indique uma pasta com espaço em --checkpoint.</translation>
    </message>
    <message>
      <source>Cannot keep a checkpoint in {0} ({1}). Run again, or name another with --checkpoint.</source>
      <translation>Não é possível manter um ponto de retomada em {0} ({1}). Execute de novo ou indique outra pasta com --checkpoint.</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {0}. Check that `dask scheduler` runs.</source>
      <translation>Nenhum agendador do Dask responde em {0}. Verifique se `dask scheduler` está em execução.</translation>
    </message>
    <message>
      <source>The scheduler at {0} has no workers. Start some with `dask worker {1}`.</source>
      <translation>O agendador em {0} não tem workers. Inicie alguns com `dask worker {1}`.</translation>
    </message>
    <message>
      <source>The cluster's workers keep dying on this job. See their logs and memory.</source>
      <translation>Os workers do cluster falham repetidamente nesta tarefa. Veja os registros e a memória deles.</translation>
    </message>
    <message>
      <source>The scheduler at {0} went away. Start it again, and run again.</source>
      <translation>O agendador em {0} parou de responder. Inicie-o e execute de novo.</translation>
    </message>
    <message>
      <source>{0} would be a model file. Give it the extension .onnx.</source>
      <translation>{0} seria um arquivo de modelo. Use a extensão .onnx.</translation>
    </message>
    <message>
      <source>There is no model {0}. Give an .onnx file or one of: {1}.</source>
      <translation>Não existe o modelo {0}. Indique um arquivo .onnx ou um destes: {1}.</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight model: it has no card. Use one that Crownsight trained.</source>
      <translation>{0} não é um modelo do Crownsight: não tem ficha. Use um treinado pelo Crownsight.</translation>
    </message>
    <message>
      <source>{0} is a model for `{1}`. Choose one for `{2}`.</source>
      <translation>{0} é um modelo para `{1}`. Escolha um para `{2}`.</translation>
    </message>
    <message>
      <source>its card has no threshold for {0}</source>
      <translation>a ficha não tem limiar para {0}</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, too coarse to {1} trees: {2} needs {3} m or finer. Use finer imagery.</source>
      <translation>Os pixels da imagem têm {0} m, grandes demais para `{1}`: {2} precisa de {3} m ou menos. Use uma imagem mais fina.</translation>
    </message>
    <message>
      <source>{0} is over {1} GB, which no model is. Give an .onnx file.</source>
      <translation>{0} tem mais de {1} GB, e nenhum modelo é tão grande. Indique um arquivo .onnx.</translation>
    </message>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>Não é possível ler {0}: {1}.</translation>
    </message>
    <message>
      <source>{0} keeps weights in other files, which a Crownsight model never does. Use another.</source>
      <translation>{0} guarda pesos em outros arquivos, o que um modelo do Crownsight nunca faz. Use outro.</translation>
    </message>
    <message>
      <source>{0} is damaged or is not a model file ({1}). Copy or train the model again.</source>
      <translation>{0} está danificado ou não é um arquivo de modelo ({1}). Copie ou treine o modelo de novo.</translation>
    </message>
    <message>
      <source>{0} gives a density but no points. Leave out --points, or use `detect` for trees.</source>
      <translation>{0} fornece uma densidade, mas não pontos. Omita --points ou use `detect` para obter árvores.</translation>
    </message>
    <message>
      <source>Finding the trees</source>
      <translation>Procurando as árvores</translation>
    </message>
    <message>
      <source>Running {0}</source>
      <translation>Executando {0}</translation>
    </message>
    <message>
      <source>An interrupted run had done {0}; this one went on from there.</source>
      <translation>Uma execução interrompida tinha feito {0}; esta continuou dali.</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area: all is no-data, transparent, black or white.</source>
      <translation>{0} não tem nenhum pixel válido na área: tudo é sem dados, transparente, preto ou branco.</translation>
    </message>
    <message>
      <source>{0} of the area has no height, and was judged from the imagery alone.</source>
      <translation>{0} da área não tem altura e foi avaliada só pela imagem.</translation>
    </message>
    <message>
      <source>The area is too large for one job: {0} takes up to {1} ha within {2} km. Run it in parts with --extent.</source>
      <translation>A área é grande demais para uma tarefa: {0} aceita até {1} ha dentro de {2} km. Execute por partes com --extent.</translation>
    </message>
    <message>
      <source>Bands {0} were read, as in training. --bands names others.</source>
      <translation>Foram lidas as bandas {0}, como no treinamento. Indique outras com --bands.</translation>
    </message>
    <message>
      <source>The extent takes four numbers, xmin,ymin,xmax,ymax, with each minimum below its maximum.</source>
      <translation>A extensão tem quatro números, xmin,ymin,xmax,ymax, com cada mínimo menor que o seu máximo.</translation>
    </message>
    <message>
      <source>The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.</source>
      <translation>A extensão fica fora da imagem. Indique xmin,ymin,xmax,ymax no SRC da imagem.</translation>
    </message>
    <message>
      <source>its driver or libraries did not load</source>
      <translation>o driver ou as bibliotecas não carregaram</translation>
    </message>
    <message>
      <source>There is no device {0}. Choose auto, cpu or gpu.</source>
      <translation>Não existe o dispositivo {0}. Escolha auto, cpu ou gpu.</translation>
    </message>
    <message>
      <source>this installation has the CPU build of ONNX Runtime</source>
      <translation>esta instalação tem a versão para CPU do ONNX Runtime</translation>
    </message>
    <message>
      <source>No usable GPU was found ({0}). Use --device cpu, or install the GPU build.</source>
      <translation>Nenhuma GPU utilizável foi encontrada ({0}). Defina --device como CPU ou instale a versão para GPU.</translation>
    </message>
    <message>
      <source>The CPU was used because the GPU failed ({0}).</source>
      <translation>A CPU foi usada porque a GPU falhou ({0}).</translation>
    </message>
    <message>
      <source>its inputs or outputs do not fit its card</source>
      <translation>as entradas ou saídas não correspondem à ficha</translation>
    </message>
    <message>
      <source>its answer was not a number</source>
      <translation>a resposta não foi um número</translation>
    </message>
    <message>
      <source>The GPU failed ({0}). Run again with --device cpu.</source>
      <translation>A GPU falhou ({0}). Execute de novo com --device como CPU.</translation>
    </message>
    <message>
      <source>Close other programs.</source>
      <translation>Feche outros programas.</translation>
    </message>
    <message>
      <source>Close other programs, or use --device cpu.</source>
      <translation>Feche outros programas ou defina --device como CPU.</translation>
    </message>
    <message>
      <source>There is too little memory on the {0} device for one tile. {1}</source>
      <translation>O dispositivo {0} não tem memória suficiente para um bloco. {1}</translation>
    </message>
    <message>
      <source>This job needs Crownsight's '{0}' extra. Add it in the plugin's setup, or run `pip install ".[{1}]"` in Crownsight's folder.</source>
      <translation>Esta tarefa precisa do extra “{0}” do Crownsight. Adicione-o na configuração ou execute `pip install ".[{1}]"` na pasta do Crownsight.</translation>
    </message>
    <message>
      <source>{0} cannot be {1}. Give {2} to {3}.</source>
      <translation>{0} não pode ser {1}. Indique de {2} a {3}.</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>Avaliando</translation>
    </message>
    <message>
      <source>Reading points</source>
      <translation>Lendo os pontos</translation>
    </message>
    <message>
      <source>The points span more than 200 km. Check their CRS, or run them in parts.</source>
      <translation>Os pontos abrangem mais de 200 km. Verifique o SRC ou processe-os por partes.</translation>
    </message>
    <message>
      <source>Every point of {0} is withheld or classed as noise. Check its classes.</source>
      <translation>Todos os pontos de {0} estão retidos ou classificados como ruído. Verifique as classes.</translation>
    </message>
    <message>
      <source>{0} points are missing</source>
      <translation>faltam {0} pontos</translation>
    </message>
    <message>
      <source>{0} holds no points. Give a LAS or LAZ file that does.</source>
      <translation>{0} não contém pontos. Indique um arquivo LAS ou LAZ que os tenha.</translation>
    </message>
    <message>
      <source>The point clouds are in different CRSs. Run each set on its own, or reproject them first.</source>
      <translation>As nuvens de pontos têm SRCs diferentes. Processe cada grupo em separado ou reprojete-as antes.</translation>
    </message>
    <message>
      <source>{0} holds no .las or .laz file. Give the folder that has the point clouds.</source>
      <translation>{0} não contém arquivos .las nem .laz. Indique a pasta com as nuvens de pontos.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a point cloud ({1}). Check that the file is complete.</source>
      <translation>Não é possível ler {0} como nuvem de pontos ({1}). Verifique se o arquivo está completo.</translation>
    </message>
    <message>
      <source>--bands takes the red, green and blue of {0}: three numbers from 1 to {1}.</source>
      <translation>--bands espera o vermelho, o verde e o azul de {0}: três números de 1 a {1}.</translation>
    </message>
    <message>
      <source>{0} has {1}, and trees are found in red, green and blue. Give a colour orthophoto; a height raster goes in --chm or --dsm.</source>
      <translation>{0} tem {1}, e as árvores são procuradas em vermelho, verde e azul. Indique uma ortofoto colorida; um raster de alturas vai em --chm ou --dsm.</translation>
    </message>
    <message>
      <source>no bands</source>
      <translation>zero bandas</translation>
    </message>
    <message>
      <source>one band</source>
      <translation>uma banda</translation>
    </message>
    <message>
      <source>two bands</source>
      <translation>duas bandas</translation>
    </message>
    <message>
      <source>{0} does not say which of its {1} bands are red, green and blue. Name them with --bands, such as --bands 3,2,1.</source>
      <translation>{0} não informa quais das suas {1} bandas são vermelho, verde e azul. Indique-as em --bands, por exemplo 3,2,1.</translation>
    </message>
    <message>
      <source>Mapping the cover</source>
      <translation>Mapeando a cobertura</translation>
    </message>
    <message>
      <source>{0} has no field '{1}'. Choose one of: {2}.</source>
      <translation>{0} não tem o campo “{1}”. Escolha um destes: {2}.</translation>
    </message>
    <message>
      <source>'{0}' in row {1} of the field '{2}' of {3} is not clearly a number. Write it without a unit or a thousands separator, and with a decimal point.</source>
      <translation>“{0}”, na linha {1} do campo “{2}” de {3}, não é claramente um número. Escreva-o sem unidade nem separador de milhar, e com ponto decimal.</translation>
    </message>
    <message>
      <source>Tracing the gaps</source>
      <translation>Traçando as clareiras</translation>
    </message>
    <message>
      <source>--gsd is a pixel's size in metres, at least {0}, such as 0.1 for 10 cm.</source>
      <translation>--gsd é o tamanho de um pixel em metros, no mínimo {0}, por exemplo 0.1 para 10 cm.</translation>
    </message>
    <message>
      <source>{0} has no georeference. Give its pixel size in metres with --gsd.</source>
      <translation>{0} não está georreferenciado. Indique o tamanho do pixel em metros com --gsd.</translation>
    </message>
    <message>
      <source>--gsd was not used: the georeference gives {0} m.</source>
      <translation>--gsd não foi usado: o georreferenciamento dá {0} m.</translation>
    </message>
    <message>
      <source>{0} has no CRS. Name it with --crs, or give the pixel size in metres with --gsd.</source>
      <translation>{0} não tem SRC. Indique-o com --crs ou informe o tamanho do pixel em metros com --gsd.</translation>
    </message>
    <message>
      <source>The imagery has no CRS, so its map units were taken as metres. If they are not, give --crs or --gsd.</source>
      <translation>A imagem não tem SRC, por isso as suas unidades foram tomadas como metros. Se não forem, indique --crs ou --gsd.</translation>
    </message>
    <message>
      <source>The area is so large that hectares at its edge would be {0} off in this CRS. Run it in parts with --extent, or reproject it to a local CRS such as UTM.</source>
      <translation>A área é tão grande que neste SRC os hectares da borda errariam em {0}. Execute por partes com --extent ou reprojete para um SRC local, como UTM.</translation>
    </message>
    <message>
      <source>{0} is not a known CRS. Give a code such as EPSG:32633.</source>
      <translation>{0} não é um SRC conhecido. Indique um código como EPSG:32633.</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS</source>
      <translation>As coordenadas de {0} não correspondem ao seu SRC</translation>
    </message>
    <message>
      <source>{0}: they are not on the Earth. Name the right one with --crs.</source>
      <translation>{0}: não ficam na Terra. Indique o correto com --crs.</translation>
    </message>
    <message>
      <source>{0}: its pixels would be {1} m. Name the right one with --crs.</source>
      <translation>{0}: os pixels teriam {1} m. Indique o correto com --crs.</translation>
    </message>
    <message>
      <source>{0} holds elevations ({1} to {2} m), not heights above ground. Pass it with --dsm, and a terrain model with --dtm if you have one.</source>
      <translation>{0} contém altitudes ({1} a {2} m), não alturas acima do solo. Indique-o em --dsm, e um modelo do terreno em --dtm, se tiver.</translation>
    </message>
    <message>
      <source>{0} reaches {1} m, and no tree does. If it holds elevations, pass it with --dsm. If it is in feet or centimetres, declare that as the band's unit or scale.</source>
      <translation>{0} chega a {1} m, e nenhuma árvore chega. Se contém altitudes, indique-o em --dsm. Se está em pés ou centímetros, declare isso como unidade ou escala da banda.</translation>
    </message>
    <message>
      <source>{0} have no ground in common under the image. Check their extents and CRSs.</source>
      <translation>{0} não têm terreno em comum sob a imagem. Verifique as extensões e os SRCs.</translation>
    </message>
    <message>
      <source>{0} do not fit together: their difference runs from {1} to {2} m, and no one shift brings bare ground to zero. Check that they are not swapped and share a unit and a vertical datum, or leave out --dtm to have the ground estimated.</source>
      <translation>{0} não combinam: a diferença vai de {1} a {2} m, e nenhum deslocamento leva o solo exposto a zero. Verifique se não estão trocados e se têm a mesma unidade e o mesmo datum vertical, ou omita --dtm para que o solo seja estimado.</translation>
    </message>
    <message>
      <source>Give either --chm, or --dsm with or without --dtm, but not both.</source>
      <translation>Indique --chm, ou então --dsm com ou sem --dtm, mas não ambos.</translation>
    </message>
    <message>
      <source>A terrain model has no trees in it. Give --dsm with --dtm, or a canopy height model as --chm.</source>
      <translation>Um modelo do terreno não contém árvores. Indique --dsm junto com --dtm, ou então --chm.</translation>
    </message>
    <message>
      <source>The canopy height model declares 0 as no-data. Those cells were taken as bare ground.</source>
      <translation>O modelo de altura do dossel declara 0 como sem dados. Essas células foram tomadas como solo exposto.</translation>
    </message>
    <message>
      <source>The DSM {0} and the DTM {1}</source>
      <translation>O MDS {0} e o MDT {1}</translation>
    </message>
    <message>
      <source>No bare ground shows in the DSM, so it could not be checked that the DTM shares its datum.</source>
      <translation>Não aparece solo exposto no MDS, por isso não foi possível verificar se o MDT tem o mesmo datum.</translation>
    </message>
    <message>
      <source>{0} m higher in the DSM</source>
      <translation>{0} m mais alto no MDS</translation>
    </message>
    <message>
      <source>{0} m lower in the DSM</source>
      <translation>{0} m mais baixo no MDS</translation>
    </message>
    <message>
      <source>Bare ground lies {0} than in the DTM, as on different vertical datums. Heights were corrected so that it reads zero.</source>
      <translation>O solo exposto está {0} do que no MDT, como com datums verticais diferentes. As alturas foram corrigidas para que dê zero.</translation>
    </message>
    <message>
      <source>The ground was estimated from the DSM. Heights are left empty more than {0} m from any ground that shows in it; a terrain model (--dtm) would fill them in.</source>
      <translation>O solo foi estimado a partir do MDS. As alturas ficam vazias a mais de {0} m de qualquer solo visível; um modelo do terreno (--dtm) as completaria.</translation>
    </message>
    <message>
      <source>{0} misses the image: it has only no-data there. Give heights of the same place.</source>
      <translation>{0} não cobre a imagem: ali não tem dados. Indique alturas do mesmo lugar.</translation>
    </message>
    <message>
      <source>{0} holds complex numbers. Give a colour orthophoto.</source>
      <translation>{0} contém números complexos. Indique uma ortofoto colorida.</translation>
    </message>
    <message>
      <source>The imagery does not name its bands, so 1, 2 and 3 were taken as red, green and blue (--bands).</source>
      <translation>A imagem não nomeia as bandas, por isso 1, 2 e 3 foram tomadas como vermelho, verde e azul (--bands).</translation>
    </message>
    <message>
      <source>{0} has no valid pixel with colour in it. Check its no-data settings and --bands.</source>
      <translation>{0} não tem nenhum pixel válido com cor. Verifique o valor sem dados e --bands.</translation>
    </message>
    <message>
      <source>Looking at the imagery</source>
      <translation>Examinando a imagem</translation>
    </message>
    <message>
      <source>Reading the canopy</source>
      <translation>Lendo o dossel</translation>
    </message>
    <message>
      <source>{0} is not a canopy mask: it holds values other than 0, 1 and 255. Make one with `crownsight segment --mask`, or give --threshold for a canopy height model.</source>
      <translation>{0} não é uma máscara do dossel: tem valores além de 0, 1 e 255. Crie uma com `crownsight segment --mask` ou indique --threshold para um modelo de altura do dossel.</translation>
    </message>
    <message>
      <source>{0} has {1} bands, and a mask has one. Make it with `crownsight segment --mask`.</source>
      <translation>{0} tem {1} bandas, e uma máscara tem uma. Crie-a com `crownsight segment --mask`.</translation>
    </message>
    <message>
      <source>The mask declares 0 as no-data, which would leave no open ground. It was read as open ground.</source>
      <translation>A máscara declara 0 como sem dados, o que não deixaria terreno aberto. Foi lido como terreno aberto.</translation>
    </message>
    <message>
      <source>Finding the tiles</source>
      <translation>Procurando os blocos</translation>
    </message>
    <message>
      <source>an empty list</source>
      <translation>uma lista vazia</translation>
    </message>
    <message>
      <source>There is no {0} in {1}. Give a raster file.</source>
      <translation>Não há {0} em {1}. Indique um arquivo raster.</translation>
    </message>
    <message>
      <source>height raster</source>
      <translation>raster de alturas</translation>
    </message>
    <message>
      <source>{0} holds no raster band. Leave it out.</source>
      <translation>{0} não contém nenhuma banda raster. Deixe-o de fora.</translation>
    </message>
    <message>
      <source>{0} is rotated or has no georeference, so it cannot join other tiles. Run it alone.</source>
      <translation>{0} está girado ou não está georreferenciado, por isso não pode se juntar a outros blocos. Processe-o sozinho.</translation>
    </message>
    <message>
      <source>{0} and {1} have different CRSs. Reproject one, or run them apart.</source>
      <translation>{0} e {1} têm SRCs diferentes. Reprojete um deles ou processe-os em separado.</translation>
    </message>
    <message>
      <source>{0} and {1} have different bands, types or units. Run them apart.</source>
      <translation>{0} e {1} têm bandas, tipos ou unidades diferentes. Processe-os em separado.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a raster ({1}). Check that the file is there and complete.</source>
      <translation>Não é possível ler {0} como raster ({1}). Verifique se o arquivo existe e está completo.</translation>
    </message>
    <message>
      <source>{0} would be a GeoTIFF. Give it the extension .tif.</source>
      <translation>{0} seria um GeoTIFF. Use a extensão .tif.</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room.</source>
      <translation>Não é possível gravar {0} ({1}). Verifique se há espaço no disco.</translation>
    </message>
    <message>
      <source>{0} is a colour picture, not heights. Give the raster with the values themselves.</source>
      <translation>{0} é uma imagem colorida, não alturas. Indique o raster com os próprios valores.</translation>
    </message>
    <message>
      <source>{0} misses the image. Check that it shows the same place, and that its CRS is right.</source>
      <translation>{0} não cobre a imagem. Verifique se mostra o mesmo lugar e se o SRC está certo.</translation>
    </message>
    <message>
      <source>{0} has no georeference. Georeference it first.</source>
      <translation>{0} não está georreferenciado. Georreferencie-o antes.</translation>
    </message>
    <message>
      <source>{0} has no georeference, so it cannot be laid on the image. Georeference it first.</source>
      <translation>{0} não está georreferenciado, por isso não pode ser sobreposto à imagem. Georreferencie-o antes.</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS. Assign the right one to it.</source>
      <translation>As coordenadas de {0} não correspondem ao seu SRC. Atribua o correto.</translation>
    </message>
    <message>
      <source>{0} is a table without geometry. Give a layer of polygons or points.</source>
      <translation>{0} é uma tabela sem geometria. Indique uma camada de polígonos ou pontos.</translation>
    </message>
    <message>
      <source>The extension of {0} names no single vector format. Use .gpkg.</source>
      <translation>A extensão de {0} não identifica um formato vetorial. Use .gpkg.</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room, or use .gpkg.</source>
      <translation>Não é possível gravar {0} ({1}). Verifique se há espaço no disco ou use .gpkg.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a vector layer ({1}). Save it again as a GeoPackage.</source>
      <translation>Não é possível ler {0} como camada vetorial ({1}). Salve-o de novo como GeoPackage.</translation>
    </message>
    <message>
      <source>A layer's coordinates do not fit its CRS, {0} ({1}). Assign the right CRS and save it as a GeoPackage.</source>
      <translation>As coordenadas de uma camada não correspondem ao seu SRC, {0} ({1}). Atribua o SRC correto e salve-a como GeoPackage.</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Zones are stand or plot polygons.</source>
      <translation>{0} não contém polígonos. As zonas são polígonos de talhões ou parcelas.</translation>
    </message>
    <message>
      <source>No polygon of {0} touches the image. Check the layer and its CRS.</source>
      <translation>Nenhum polígono de {0} toca a imagem. Verifique a camada e o SRC.</translation>
    </message>
    <message>
      <source>Give reviewed plots from `crownsight check-plots` as --checks, or a crew's as --field-plots.</source>
      <translation>Indique parcelas de verificação revisadas em --checks, ou as de uma equipe em --field-plots.</translation>
    </message>
    <message>
      <source>--strata is for field plots. Check plots keep the strata that they were drawn in.</source>
      <translation>--strata é para parcelas de campo. As de verificação mantêm os estratos em que foram sorteadas.</translation>
    </message>
    <message>
      <source>That leaves nothing to measure. Review the plots, and save them.</source>
      <translation>Assim não resta nada a medir. Revise as parcelas e salve-as.</translation>
    </message>
    <message>
      <source>Writing the result</source>
      <translation>Gravando o resultado</translation>
    </message>
    <message>
      <source>{0} was drawn over other ground than the stands of {1}. Draw new check plots.</source>
      <translation>{0} foi sorteado em terreno diferente dos talhões de {1}. Sorteie novas parcelas de verificação.</translation>
    </message>
    <message>
      <source>No proposed tree was rejected and none was added. Plots drawn blind, without the model's trees, are a harder test.</source>
      <translation>Nenhuma árvore proposta foi rejeitada e nenhuma foi adicionada. Parcelas às cegas, sem as árvores do modelo, são um teste mais rigoroso.</translation>
    </message>
    <message>
      <source>The count is corrected by the field plots alone, and not by the check plots.</source>
      <translation>A contagem é corrigida só pelas parcelas de campo, não pelas de verificação.</translation>
    </message>
    <message>
      <source>{0} is a {1}, and only {2} adapts. Fine-tune it with `train`.</source>
      <translation>{0} é um {1}, e só {2} se adapta. Ajuste-o com `train`.</translation>
    </message>
    <message>
      <source>No labels of another site were given, so the model adapted on these patches alone.</source>
      <translation>Não foram dados rótulos de outro local, por isso o modelo se adaptou só com estes trechos.</translation>
    </message>
    <message>
      <source>target only</source>
      <translation>só o destino</translation>
    </message>
    <message>
      <source>There is nothing to draw. Ask for some --plots or --points.</source>
      <translation>Não há nada a sortear. Peça algumas --plots ou --points.</translation>
    </message>
    <message>
      <source>Writing the plots</source>
      <translation>Gravando as parcelas</translation>
    </message>
    <message>
      <source>The ground holds only {0} plots, so all of it is to be reviewed.</source>
      <translation>No terreno só cabem {0} parcelas, por isso todo ele deve ser revisado.</translation>
    </message>
    <message>
      <source>--count-only gives one total for the whole image. Leave out -o, --zones and --extent.</source>
      <translation>--count-only dá um único total para toda a imagem. Omita -o, --zones e --extent.</translation>
    </message>
    <message>
      <source>Points are the peaks of the density raster. Name that too, with --output.</source>
      <translation>Os pontos são os picos do raster de densidade. Indique-o também com --output.</translation>
    </message>
    <message>
      <source>{0} does not use heights, so they had no effect on the count.</source>
      <translation>{0} não usa alturas, por isso elas não influíram na contagem.</translation>
    </message>
    <message>
      <source>The model is damaged: its density does not fit its card. Copy or train it again.</source>
      <translation>O modelo está danificado: a densidade não corresponde à ficha. Copie-o ou treine-o de novo.</translation>
    </message>
    <message>
      <source>trees per cell</source>
      <translation>árvores por célula</translation>
    </message>
    <message>
      <source>{0} has no valid pixel. Check its no-data settings.</source>
      <translation>{0} não tem nenhum pixel válido. Verifique o valor sem dados.</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees, and would miss seedlings. Mark the seedlings in a few patches of your imagery, train on them (`crownsight train --model asfyolo --data LABELS -o seedlings.onnx`), and choose that model.</source>
      <translation>{0} é um modelo para árvores adultas e não veria as mudas. Marque as mudas em alguns trechos da sua imagem, treine com elas e escolha esse modelo.</translation>
    </message>
    <message>
      <source>{0} learnt crowns from {1} m across, and misses smaller ones.</source>
      <translation>{0} aprendeu copas a partir de {1} m de largura e não vê as menores.</translation>
    </message>
    <message>
      <source>{0} It does not find seedlings.</source>
      <translation>{0} Não detecta mudas.</translation>
    </message>
    <message>
      <source>{0} learnt with heights. Without them it may take weeds for seedlings.</source>
      <translation>{0} aprendeu com alturas. Sem elas pode tomar ervas daninhas por mudas.</translation>
    </message>
    <message>
      <source>The view is so wide that only its centre is prepared. Zoom in to outline crowns.</source>
      <translation>A vista é tão ampla que só o centro é preparado. Aproxime para contornar copas.</translation>
    </message>
    <message>
      <source>No ground is marked as reviewed, so there is nothing to score. Review a patch first.</source>
      <translation>Nenhum terreno está marcado como revisado, por isso não há o que avaliar. Revise antes um trecho.</translation>
    </message>
    <message>
      <source>{0} has no reviewed area outside check plots. Mark some ground as reviewed, and save.</source>
      <translation>{0} não tem áreas revisadas fora das parcelas de verificação. Marque terreno como revisado e salve.</translation>
    </message>
    <message>
      <source>Exporting images</source>
      <translation>Exportando as imagens</translation>
    </message>
    <message>
      <source>{0} plain points were exported as boxes of {1} m.</source>
      <translation>{0} pontos simples foram exportados como caixas de {1} m.</translation>
    </message>
    <message>
      <source>{0} would be a ZIP archive. Give it the extension .zip.</source>
      <translation>{0} seria um arquivo ZIP. Use a extensão .zip.</translation>
    </message>
    <message>
      <source>There is no format '{0}'. Choose one of {1}.</source>
      <translation>Não existe o formato “{0}”. Escolha entre {1}.</translation>
    </message>
    <message>
      <source>Give a tile size of {0} to {1} pixels.</source>
      <translation>Indique um tamanho de bloco de {0} a {1} pixels.</translation>
    </message>
    <message>
      <source>Give a point size above 0 and up to 100 metres.</source>
      <translation>Indique um tamanho de ponto maior que 0 e de até 100 metros.</translation>
    </message>
    <message>
      <source>The resolution must be between {0} and {1} m.</source>
      <translation>A resolução deve ficar entre {0} e {1} m.</translation>
    </message>
    <message>
      <source>Give either --dsm, with --dtm if you have one, or --points.</source>
      <translation>Indique --dsm (com --dtm, se tiver), ou então --points.</translation>
    </message>
    <message>
      <source>The ground was estimated where the points have no ground class. Heights are empty far from it.</source>
      <translation>O solo foi estimado onde os pontos não têm classe de solo. Longe dele, as alturas ficam vazias.</translation>
    </message>
    <message>
      <source>The points declare no CRS, so they were taken as metres and the result has none. Set it with --crs.</source>
      <translation>Os pontos não declaram SRC, por isso foram tomados em metros e o resultado não tem nenhum. Defina-o com --crs.</translation>
    </message>
    <message>
      <source>Measuring heights</source>
      <translation>Medindo as alturas</translation>
    </message>
    <message>
      <source>No ground shows anywhere in the input, so heights above it cannot be known. Use a DSM with a terrain model (--dtm), or a point cloud with a ground class.</source>
      <translation>Não aparece solo em parte alguma da entrada, por isso não se conhecem as alturas acima dele. Use um MDS com um modelo do terreno (--dtm) ou uma nuvem de pontos com classe de solo.</translation>
    </message>
    <message>
      <source>{0} is a file. An inventory is a folder: give it another name.</source>
      <translation>{0} é um arquivo. Um inventário é uma pasta: use outro nome.</translation>
    </message>
    <message>
      <source>--minutes must be more than zero, and at most {0}.</source>
      <translation>--minutes deve ser maior que zero e no máximo {0}.</translation>
    </message>
    <message>
      <source>--seed must not be negative.</source>
      <translation>--seed não pode ser negativo.</translation>
    </message>
    <message>
      <source>{0} is not one of your own models. Yours are: {1}.</source>
      <translation>{0} não é um dos seus modelos. Os seus são: {1}.</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>nenhum ainda</translation>
    </message>
    <message>
      <source>{0} cannot name a model. Use up to 80 letters, digits, spaces and dashes.</source>
      <translation>{0} não serve como nome de modelo. Use até 80 letras, dígitos, espaços e hifens.</translation>
    </message>
    <message>
      <source>{0} is the name of a shipped model. Give yours another name.</source>
      <translation>{0} é o nome de um modelo incluído. Dê outro nome ao seu.</translation>
    </message>
    <message>
      <source>You have a model named {0}. Choose another name, or pass --overwrite.</source>
      <translation>Você já tem um modelo chamado {0}. Escolha outro nome.</translation>
    </message>
    <message>
      <source>Cannot rename {0}: {1}. Close the programs that use it.</source>
      <translation>Não é possível renomear {0}: {1}. Feche os programas que o usam.</translation>
    </message>
    <message>
      <source>Cannot remove {0}: {1}. Close the programs that use it.</source>
      <translation>Não é possível remover {0}: {1}. Feche os programas que o usam.</translation>
    </message>
    <message>
      <source>That is outside the image. Click a crown on the image, or drag a box around one.</source>
      <translation>Isso fica fora da imagem. Clique numa copa da imagem ou arraste uma caixa ao redor dela.</translation>
    </message>
    <message>
      <source>The trees can come from only one of --detector, --text and --prompts. Choose one.</source>
      <translation>As árvores só podem vir de um entre --detector, --text e --prompts. Escolha um.</translation>
    </message>
    <message>
      <source>The box and text thresholds are scores. Give values above 0 and at most 1.</source>
      <translation>Os limiares de caixa e de texto são pontuações. Indique valores maiores que 0 e de até 1.</translation>
    </message>
    <message>
      <source>No crown fits between --min-area and --max-area. Give square metres, the smaller one first.</source>
      <translation>Nenhuma copa cabe entre --min-area e --max-area. Indique metros quadrados, o menor primeiro.</translation>
    </message>
    <message>
      <source>The crown width is in metres. Give a value above 0.</source>
      <translation>A largura da copa é em metros. Indique um valor maior que 0.</translation>
    </message>
    <message>
      <source>No new crown was found in the area.</source>
      <translation>Nenhuma copa nova foi encontrada na área.</translation>
    </message>
    <message>
      <source>Say what was planted in one way: --spacing, --planted or --planted-field. For natural regeneration, give only --replant-below.</source>
      <translation>Informe o plantio de uma só forma: --spacing, --planted ou --planted-field. Para regeneração natural, indique só --replant-below.</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Give the planted stands.</source>
      <translation>{0} não contém polígonos. Indique os talhões plantados.</translation>
    </message>
    <message>
      <source>No seedling of {0} is in a stand of {1}. Check both layers and their CRS.</source>
      <translation>Nenhuma muda de {0} está num talhão de {1}. Verifique as duas camadas e o SRC.</translation>
    </message>
    <message>
      <source>The stands' coordinates do not fit their CRS. Assign the right CRS.</source>
      <translation>As coordenadas dos talhões não correspondem ao SRC. Atribua o SRC correto.</translation>
    </message>
    <message>
      <source>The layers have no CRS. Assign one, or give the metres in one map unit with --gsd.</source>
      <translation>As camadas não têm SRC. Atribua um ou indique com --gsd os metros de uma unidade do mapa.</translation>
    </message>
    <message>
      <source>No stand touches {0}. Check the stands and their CRS.</source>
      <translation>Nenhum talhão toca {0}. Verifique os talhões e o SRC.</translation>
    </message>
    <message>
      <source>{0} has no seedling of the class '{1}'. Its classes are: {2}.</source>
      <translation>{0} não tem mudas da classe “{1}”. As classes são: {2}.</translation>
    </message>
    <message>
      <source>{0} seedlings do not count, by their class: {1}.</source>
      <translation>{0} mudas não contam, pela classe: {1}.</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees. The seedlings that it missed look like failures here: for a young plantation, use `crownsight detect --target seedlings` with a model trained on yours.</source>
      <translation>{0} é um modelo para árvores adultas. As mudas que ele não viu aparecem aqui como falhas: num plantio jovem, detecte mudas com um modelo treinado com as suas.</translation>
    </message>
    <message>
      <source>Stands without ground to survey</source>
      <translation>Talhões sem terreno a avaliar</translation>
    </message>
    <message>
      <source>Stands without a planted density</source>
      <translation>Talhões sem densidade de plantio</translation>
    </message>
    <message>
      <source>Stands without any seedling, perhaps outside the imagery (--image leaves those out)</source>
      <translation>Talhões sem nenhuma muda, talvez fora da imagem (--image os exclui)</translation>
    </message>
    <message>
      <source>Stands with over 5% more seedlings than were planted, such as natural ones</source>
      <translation>Talhões com mais de 5% de mudas além do plantado, como as naturais</translation>
    </message>
    <message>
      <source>{0}: {1} of {2}.</source>
      <translation>{0}: {1} de {2}.</translation>
    </message>
    <message>
      <source>Some stands overlap, so the totals count their shared ground twice.</source>
      <translation>Alguns talhões se sobrepõem, por isso os totais contam duas vezes o terreno comum.</translation>
    </message>
    <message>
      <source>{0} would be a web page. Give it the extension .html, and print it to get a PDF.</source>
      <translation>{0} seria uma página web. Use a extensão .html e imprima-a para obter um PDF.</translation>
    </message>
    <message>
      <source>Reading the inventory</source>
      <translation>Lendo o inventário</translation>
    </message>
    <message>
      <source>The trees were corrected after the table was made. Recompute it (stand-table), and give it as --table.</source>
      <translation>As árvores foram corrigidas depois de feita a tabela. Recalcule-a e indique-a em --table.</translation>
    </message>
    <message>
      <source>No polygon or point of {0} lies on the image. Check the layer and its CRS.</source>
      <translation>Nenhum polígono ou ponto de {0} está sobre a imagem. Verifique a camada e o SRC.</translation>
    </message>
    <message>
      <source>{0} features are not polygons or points on the image, and were left out.</source>
      <translation>{0} feições não são polígonos nem pontos sobre a imagem e foram omitidas.</translation>
    </message>
    <message>
      <source>Imagery by the National Ecological Observatory Network; labels by Weinstein et al., from DeepForest.</source>
      <translation>Imagens da National Ecological Observatory Network; rótulos de Weinstein et al., do DeepForest.</translation>
    </message>
    <message>
      <source>Downloading the sample</source>
      <translation>Baixando a amostra</translation>
    </message>
    <message>
      <source>The sample could not be downloaded ({0}). Check your connection and proxy.</source>
      <translation>Não foi possível baixar a amostra ({0}). Verifique a conexão e o proxy.</translation>
    </message>
    <message>
      <source>The download is not the real {0}. Check which package index pip uses.</source>
      <translation>O download não é o {0} autêntico. Verifique qual índice de pacotes o pip usa.</translation>
    </message>
    <message>
      <source>--zones-out needs polygons to report on. Give them as --zones.</source>
      <translation>--zones-out precisa de polígonos. Indique-os em --zones.</translation>
    </message>
    <message>
      <source>Name the file for the zones' figures with --zones-out.</source>
      <translation>Indique com --zones-out o arquivo para os números das zonas.</translation>
    </message>
    <message>
      <source>--min-height had no effect, because there are no heights. Give --chm or --dsm.</source>
      <translation>--min-height não teve efeito, porque não há alturas. Indique --chm ou --dsm.</translation>
    </message>
    <message>
      <source>Trees without height_m were left without a height. {0}</source>
      <translation>As árvores sem height_m ficaram sem altura. {0}</translation>
    </message>
    <message>
      <source>{0} would be a GeoPackage. Give it the extension .gpkg.</source>
      <translation>{0} seria um GeoPackage. Use a extensão .gpkg.</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight annotation file. Make one with preannotate or review.</source>
      <translation>{0} não é um arquivo de anotações do Crownsight. Crie um com preannotate ou review.</translation>
    </message>
    <message>
      <source>The table '{0}' of {1} is damaged or lacks a field. Restore the file from a backup.</source>
      <translation>A tabela “{0}” de {1} está danificada ou sem um campo. Restaure o arquivo de um backup.</translation>
    </message>
    <message>
      <source>At {0} m, at most {1} ha of reviewed ground fit in memory. Use a part.</source>
      <translation>A {0} m, cabem na memória no máximo {1} ha de terreno revisado. Use uma parte.</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>Lendo os rótulos</translation>
    </message>
    <message>
      <source>{0} holds no image with labels. Put NAME.geojson or NAME.xml beside each NAME.tif.</source>
      <translation>{0} não contém imagens com rótulos. Ponha NAME.geojson ou NAME.xml ao lado de cada NAME.tif.</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0} ({1}). Export them again.</source>
      <translation>Não é possível ler os rótulos de {0} ({1}). Exporte-os de novo.</translation>
    </message>
    <message>
      <source>{0} is not UTF-8 text. Save it as CSV UTF-8.</source>
      <translation>{0} não é texto UTF-8. Salve-o como CSV UTF-8.</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0}: {1}.</source>
      <translation>Não é possível ler os rótulos de {0}: {1}.</translation>
    </message>
    <message>
      <source>line {0} needs a plain number in each of {1}</source>
      <translation>a linha {0} precisa de um número simples em cada um de {1}</translation>
    </message>
    <message>
      <source>None of the labels of {0} is a point or polygon on its image. Check their CRS.</source>
      <translation>Nenhum rótulo de {0} é um ponto ou polígono sobre a sua imagem. Verifique o SRC.</translation>
    </message>
    <message>
      <source>{0} does not exist. Give an annotation file, a layer of trees or a folder.</source>
      <translation>{0} não existe. Indique um arquivo de anotações, uma camada de árvores ou uma pasta.</translation>
    </message>
    <message>
      <source>{0} is not an annotation file, so it needs --image, and --reviewed with the polygons inside which every tree is labelled.</source>
      <translation>{0} não é um arquivo de anotações, por isso precisa de --image e de --reviewed com os polígonos em que todas as árvores estão rotuladas.</translation>
    </message>
    <message>
      <source>{0} was drawn on {1}, which is not there. Put {2} in {3}.</source>
      <translation>{0} foi desenhado sobre {1}, que não está mais lá. Ponha {2} em {3}.</translation>
    </message>
    <message>
      <source>{0} is also an input or another output. Choose another name for the output.</source>
      <translation>{0} também é uma entrada ou outra saída. Escolha outro nome para a saída.</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}. Choose another name or folder.</source>
      <translation>Não é possível gravar {0}: {1}. Escolha outro nome ou outra pasta.</translation>
    </message>
    <message>
      <source>Cannot save the output ({0}). Check its disk.</source>
      <translation>Não é possível salvar a saída ({0}). Verifique o disco.</translation>
    </message>
    <message>
      <source>The output's disk is full. Free some space, or choose another disk.</source>
      <translation>O disco da saída está cheio. Libere espaço ou escolha outro disco.</translation>
    </message>
    <message>
      <source>{0} is a folder. Give the output a file name.</source>
      <translation>{0} é uma pasta. Dê à saída um nome de arquivo.</translation>
    </message>
    <message>
      <source>{0} exists. Choose another name, or pass --overwrite to replace it.</source>
      <translation>{0} já existe. Escolha outro nome.</translation>
    </message>
    <message>
      <source>{0} is locked or read-only. Close it in other programs, or choose another name.</source>
      <translation>{0} está bloqueado ou é somente leitura. Feche-o em outros programas ou escolha outro nome.</translation>
    </message>
    <message>
      <source>There is no room for {0} on its disk. Free some space, or choose another disk.</source>
      <translation>Não há espaço para {0} no disco. Libere espaço ou escolha outro disco.</translation>
    </message>
    <message>
      <source>Some prompts are not polygons or points on the image, and were left out.</source>
      <translation>Algumas indicações não são polígonos nem pontos sobre a imagem e foram omitidas.</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area. Check its no-data settings.</source>
      <translation>{0} não tem nenhum pixel válido na área. Verifique o valor sem dados.</translation>
    </message>
    <message>
      <source>Give a folder with the config.json and model.safetensors of {0}.</source>
      <translation>Indique uma pasta com os arquivos config.json e model.safetensors de {0}.</translation>
    </message>
    <message>
      <source>{0} does not hold {1}. {2}</source>
      <translation>{0} não contém {1}. {2}</translation>
    </message>
    <message>
      <source>Cannot load {0} from {1} ({2}). {3}</source>
      <translation>Não é possível carregar {0} de {1} ({2}). {3}</translation>
    </message>
    <message>
      <source>{0} lacks some weights of {1}, such as {2}. {3}</source>
      <translation>Faltam em {0} pesos de {1}, como {2}. {3}</translation>
    </message>
    <message>
      <source>{0} is not a complete checkpoint of SAM ViT-B, L or H that holds only tensors. Download Meta's sam_vit_*.pth again, or give a SAM's name or folder.</source>
      <translation>{0} não é um checkpoint completo do SAM ViT-B, L ou H que só contenha tensores. Baixe de novo o sam_vit_*.pth da Meta ou indique o nome ou a pasta de um SAM.</translation>
    </message>
    <message>
      <source>{0} failed with exit code {1}: {2}</source>
      <translation>{0} falhou com o código de saída {1}: {2}</translation>
    </message>
    <message>
      <source>The text names nothing to look for. Give a phrase such as "tree".</source>
      <translation>O texto não cita nada a procurar. Indique uma expressão como "tree".</translation>
    </message>
    <message>
      <source>{0} lacks {1}'s processor or tokenizer. Copy the whole folder.</source>
      <translation>Falta em {0} o processador ou o tokenizador de {1}. Copie a pasta inteira.</translation>
    </message>
    <message>
      <source>The text is longer than {0}'s {1} tokens. Shorten it.</source>
      <translation>O texto excede os {1} tokens de {0}. Encurte-o.</translation>
    </message>
    <message>
      <source>{0} knows no word of "{1}". Give the text in English.</source>
      <translation>{0} não conhece nenhuma palavra de "{1}". Escreva o texto em inglês.</translation>
    </message>
    <message>
      <source>Outlining crowns</source>
      <translation>Contornando as copas</translation>
    </message>
    <message>
      <source>The graphs in {0} are damaged, or Crownsight did not export them. Delete that folder to have them made again, or choose another SAM.</source>
      <translation>Os grafos em {0} estão danificados ou não foram exportados pelo Crownsight. Apague essa pasta para que sejam refeitos ou escolha outro SAM.</translation>
    </message>
    <message>
      <source>use --device cpu</source>
      <translation>defina --device como CPU</translation>
    </message>
    <message>
      <source>SAM failed on {0} ({1}). Free some memory, or {2}.</source>
      <translation>O SAM falhou em {0} ({1}). Libere memória ou {2}.</translation>
    </message>
    <message>
      <source>The area is too large: one job proposes crowns for up to {0} ha. Choose a part with --extent, or outline a whole forest with `segment`.</source>
      <translation>A área é grande demais: uma tarefa propõe copas para até {0} ha. Escolha uma parte com --extent ou contorne a floresta inteira com `segment`.</translation>
    </message>
    <message>
      <source>There is no SAM {0}. Give a folder, a checkpoint or one of: {1}.</source>
      <translation>Não existe o SAM {0}. Indique uma pasta, um checkpoint ou um destes: {1}.</translation>
    </message>
    <message>
      <source>Check the connection, or give --sam a folder with its config.json and model.safetensors.</source>
      <translation>Verifique a conexão ou indique em --sam uma pasta com config.json e model.safetensors.</translation>
    </message>
    <message>
      <source>Preparing {0}, which is needed only once</source>
      <translation>Preparando {0}, o que só é preciso uma vez</translation>
    </message>
    <message>
      <source>Use Crownsight's own detector with --detector asfyolo, or give --grounding-dino a folder with its files.</source>
      <translation>Use o asfyolo, detector do próprio Crownsight, ou indique em --grounding-dino uma pasta com os arquivos.</translation>
    </message>
    <message>
      <source>{0} is not a folder. {1}</source>
      <translation>{0} não é uma pasta. {1}</translation>
    </message>
    <message>
      <source>Downloading {0} ({1} MB)</source>
      <translation>Baixando {0} ({1} MB)</translation>
    </message>
    <message>
      <source>Cannot download {0} from Hugging Face ({1}). {2}</source>
      <translation>Não é possível baixar {0} do Hugging Face ({1}). {2}</translation>
    </message>
    <message>
      <source>{0} has lost its column {1}. Make the table again with `crownsight stand-table`.</source>
      <translation>{0} perdeu a coluna {1}. Recalcule a tabela de talhões.</translation>
    </message>
    <message>
      <source>Cannot read {0} as a result of `crownsight accuracy`. Run that again.</source>
      <translation>Não é possível ler {0} como resultado de `crownsight accuracy`. Execute-o de novo.</translation>
    </message>
    <message>
      <source>{0} is the check of another inventory. Run `crownsight accuracy` again to have it in the report.</source>
      <translation>{0} é a verificação de outro inventário. Execute `crownsight accuracy` de novo para incluí-la no relatório.</translation>
    </message>
    <message>
      <source>{0} is not this stand table with equations. Work them out on this table again.</source>
      <translation>{0} não é esta tabela de talhões com equações. Calcule-as de novo sobre esta tabela.</translation>
    </message>
    <message>
      <source>{0} is not a GeoPackage from `crownsight stand-table`. Make one with that.</source>
      <translation>{0} não é um GeoPackage de `crownsight stand-table`. Crie um com essa tarefa.</translation>
    </message>
    <message>
      <source>{0} was made from another inventory than {1}. Give that one.</source>
      <translation>{0} foi feito a partir de um inventário diferente de {1}. Indique aquele.</translation>
    </message>
    <message>
      <source>The map has no orthophoto. {0}</source>
      <translation>O mapa não tem ortofoto. {0}</translation>
    </message>
    <message>
      <source>Map of the stands</source>
      <translation>Mapa dos talhões</translation>
    </message>
    <message>
      <source>Single tree</source>
      <translation>Árvore individual</translation>
    </message>
    <message>
      <source>{0} no longer covers the stands.</source>
      <translation>{0} não cobre mais os talhões.</translation>
    </message>
    <message>
      <source>Drawing the map</source>
      <translation>Desenhando o mapa</translation>
    </message>
    <message>
      <source>{0} would be a spreadsheet. Give it the extension .xlsx or .csv.</source>
      <translation>{0} seria uma planilha. Use a extensão .xlsx ou .csv.</translation>
    </message>
    <message>
      <source>no imagery</source>
      <translation>falta de imagem</translation>
    </message>
    <message>
      <source>imagery on less than 95% of the net area</source>
      <translation>imagem em menos de 95% da área líquida</translation>
    </message>
    <message>
      <source>detection and density counts that differ by more than a fifth</source>
      <translation>contagens por detecção e por densidade que diferem em mais de um quinto</translation>
    </message>
    <message>
      <source>more trees a hectare than any plot that the model was trained on</source>
      <translation>mais árvores por hectare que qualquer parcela de treinamento do modelo</translation>
    </message>
    <message>
      <source>imagery unlike what the model was trained on</source>
      <translation>imagens diferentes das de treinamento do modelo</translation>
    </message>
    <message>
      <source>heights that do not match the imagery</source>
      <translation>alturas que não concordam com a imagem</translation>
    </message>
    <message>
      <source>Stands with {0}: {1} of {2} ({3}).</source>
      <translation>Talhões com {0}: {1} de {2} ({3}).</translation>
    </message>
    <message>
      <source>Summing by stand</source>
      <translation>Somando por talhão</translation>
    </message>
    <message>
      <source>the inventory's detector</source>
      <translation>detector do inventário</translation>
    </message>
    <message>
      <source>{0} lacks {1}. Put it back, or run the inventory again.</source>
      <translation>Falta {1} em {0}. Reponha-o ou refaça o inventário.</translation>
    </message>
    <message>
      <source>{0} has no {1}. Give the folder that `crownsight inventory` wrote.</source>
      <translation>{0} não tem {1}. Indique a pasta gravada pelo inventário de talhões.</translation>
    </message>
    <message>
      <source>{0} is damaged, or is from another version. Run the inventory again.</source>
      <translation>{0} está danificado ou é de outra versão. Refaça o inventário.</translation>
    </message>
    <message>
      <source>{0} holds lines or points, which have no area to exclude. Buffer them into polygons.</source>
      <translation>{0} contém linhas ou pontos, que não têm área a excluir. Transforme-os em polígonos com um buffer.</translation>
    </message>
    <message>
      <source>Reading the trees</source>
      <translation>Lendo as árvores</translation>
    </message>
    <message>
      <source>No tree of {0} lies on the inventory's imagery. Check the layer and its CRS.</source>
      <translation>Nenhuma árvore de {0} está sobre a imagem do inventário. Verifique a camada e o SRC.</translation>
    </message>
    <message>
      <source>The field {0} of {1} holds text. Make it a number field, in metres.</source>
      <translation>O campo {0} de {1} contém texto. Transforme-o num campo numérico, em metros.</translation>
    </message>
    <message>
      <source>check plots</source>
      <translation>parcelas de verificação</translation>
    </message>
    <message>
      <source>No field plot lies in an imaged stand. Check their coordinates, and name their CRS (--crs).</source>
      <translation>Nenhuma parcela de campo está num talhão com imagem. Verifique as coordenadas e indique o SRC (--crs).</translation>
    </message>
    <message>
      <source>Field plots outside the stands or partly off the imagery do not count: {0}.</source>
      <translation>Não contam as parcelas de campo fora dos talhões ou em parte fora da imagem: {0}.</translation>
    </message>
    <message>
      <source>field plots</source>
      <translation>parcelas de campo</translation>
    </message>
    <message>
      <source>cover points</source>
      <translation>pontos de cobertura</translation>
    </message>
    <message>
      <source>With fewer than {0} plots, the interval is only a rough guide.</source>
      <translation>Com menos de {0} parcelas, o intervalo é apenas indicativo.</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are on ground used in training, and do not count.</source>
      <translation>{0} de {1} {2} estão em terreno usado no treinamento e não contam.</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are not finished, and do not count.</source>
      <translation>{0} de {1} {2} estão por terminar e não contam.</translation>
    </message>
    <message>
      <source>The {0} give no estimate: each stratum needs {1}, and these have fewer: {2}. Finish more, or use fewer strata.</source>
      <translation>Não há estimativa com {0}: cada estrato precisa de {1}, e estes têm menos: {2}. Conclua mais ou use menos estratos.</translation>
    </message>
    <message>
      <source>All the ground was used in training, so none is left to check. Check other imagery.</source>
      <translation>Todo o terreno foi usado no treinamento, por isso não resta nada a verificar. Verifique outra imagem.</translation>
    </message>
    <message>
      <source>{0} holds no random draw. Patches that you or a model's doubt chose cannot measure accuracy: draw plots with `crownsight check-plots`, and review those.</source>
      <translation>{0} não contém um sorteio aleatório. Trechos escolhidos por você ou pela dúvida do modelo não medem a exatidão: sorteie parcelas de verificação e revise-as.</translation>
    </message>
    <message>
      <source>{0} has no field '{1}' (it has {2}). {3}</source>
      <translation>{0} não tem o campo “{1}” (tem {2}). {3}</translation>
    </message>
    <message>
      <source>Name the field of counts with --count-field.</source>
      <translation>Indique o campo das contagens com --count-field.</translation>
    </message>
    <message>
      <source>Give each plot's centre as x and y.</source>
      <translation>Indique o centro de cada parcela como x e y.</translation>
    </message>
    <message>
      <source>Add it, or give one for all plots with --radius.</source>
      <translation>Adicione-o ou indique um para todas as parcelas com --radius.</translation>
    </message>
    <message>
      <source>The field '{0}' of {1} may be in feet or metres. Name it radius_ft or radius_m.</source>
      <translation>O campo “{0}” de {1} pode estar em pés ou em metros. Chame-o de radius_ft ou radius_m.</translation>
    </message>
    <message>
      <source>has no centre</source>
      <translation>não tem centro</translation>
    </message>
    <message>
      <source>has no count of 0 or more. Write 0 for a plot without trees</source>
      <translation>não tem contagem de 0 ou mais. Escreva 0 para uma parcela sem árvores</translation>
    </message>
    <message>
      <source>has no radius from {0} to {1} m</source>
      <translation>não tem raio de {0} a {1} m</translation>
    </message>
    <message>
      <source>In {0}, the row of plot “{1}” {2}. Correct it, or remove it.</source>
      <translation>Em {0}, a linha da parcela “{1}” {2}. Corrija-a ou remova-a.</translation>
    </message>
    <message>
      <source>Several rows of {0} have the same centre. Give one row a plot, with all its trees.</source>
      <translation>Várias linhas de {0} têm o mesmo centro. Use uma linha por parcela, com todas as suas árvores.</translation>
    </message>
    <message>
      <source>Cannot read {0} ({1}). Save it as CSV UTF-8, or as a GeoPackage.</source>
      <translation>Não é possível ler {0} ({1}). Salve-o como CSV UTF-8 ou como GeoPackage.</translation>
    </message>
    <message>
      <source>A row of {0} is longer than its header. Use decimal points, or separate by semicolons.</source>
      <translation>Uma linha de {0} é mais longa que o cabeçalho. Use pontos decimais ou separe com ponto e vírgula.</translation>
    </message>
    <message>
      <source>Tracing the ground</source>
      <translation>Traçando o terreno</translation>
    </message>
    <message>
      <source>{0} was edited, and a check is of the model's own result. Run the inventory again into another folder, and give that.</source>
      <translation>{0} foi editado, e a verificação é do resultado do próprio modelo. Refaça o inventário em outra pasta e indique essa.</translation>
    </message>
    <message>
      <source>The area holds more than {0} plots of that size. Give a larger --side.</source>
      <translation>Na área cabem mais de {0} parcelas desse tamanho. Aumente --side.</translation>
    </message>
    <message>
      <source>Each stratum needs {0}, so {1} must be at least {2}. Ask for that many, or stratify by a field with fewer values.</source>
      <translation>Cada estrato precisa de {0}, por isso {1} deve ser no mínimo {2}. Peça essa quantidade ou estratifique por um campo com menos valores.</translation>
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
      <translation>A densidade de plantio</translation>
    </message>
    <message>
      <source>--spacing is one distance, or two such as 3,2.</source>
      <translation>--spacing é uma distância, ou duas, como 3,2.</translation>
    </message>
    <message>
      <source>The model counted {0} trees. Corrected by {1} {2}, there are {3} (95% interval {4} to {5}).</source>
      <translation>O modelo contou {0} árvores. Corrigido por {1} {2}, há {3} (intervalo de 95%: {4} a {5}).</translation>
    </message>
    <message>
      <source>{0} too high</source>
      <translation>{0} acima do real</translation>
    </message>
    <message>
      <source>{0} too low</source>
      <translation>{0} abaixo do real</translation>
    </message>
    <message>
      <source>The model's count is {0}.</source>
      <translation>A contagem do modelo está {0}.</translation>
    </message>
    <message>
      <source>The model's count is {0}, which chance alone could explain.</source>
      <translation>A contagem do modelo está {0}, o que pode ser mero acaso.</translation>
    </message>
    <message>
      <source>On a plot of {0} trees, it is off by {1} on average.</source>
      <translation>Numa parcela de {0} árvores, erra em média por {1}.</translation>
    </message>
    <message>
      <source>The corrected total is of the trees that the crew counted, which may include some hidden from above. It holds if the plots were placed at random or on a grid.</source>
      <translation>O total corrigido é das árvores que a equipe contou, que podem incluir algumas ocultas de cima. Vale se as parcelas foram dispostas ao acaso ou em grade.</translation>
    </message>
    <message>
      <source>The model mapped {0} canopy cover, and agrees with {1} of {2} random points. Corrected by them, the cover is {3} (95% interval {4} to {5}).</source>
      <translation>O modelo mapeou {0} de cobertura do dossel e concorda com {1} de {2} pontos aleatórios. Corrigida por eles, a cobertura é de {3} (intervalo de 95%: {4} a {5}).</translation>
    </message>
    <message>
      <source>Spacing the seedlings</source>
      <translation>Verificando o espaçamento das mudas</translation>
    </message>
    <message>
      <source>No stand of {0} has imagery, so there is nothing to check.</source>
      <translation>Nenhum talhão de {0} tem imagem, por isso não há o que verificar.</translation>
    </message>
    <message>
      <source>On held-out ground the {0} is {1}. No earlier model compares.</source>
      <translation>No terreno reservado, {0} é {1}. Não há modelo anterior comparável.</translation>
    </message>
    <message>
      <source>The new model is better.</source>
      <translation>O novo modelo é melhor.</translation>
    </message>
    <message>
      <source>The new model is not better: keep {0}, or review more.</source>
      <translation>O novo modelo não é melhor: mantenha {0} ou revise mais.</translation>
    </message>
    <message>
      <source>On held-out ground the {0} went from {1} to {2}. {3}</source>
      <translation>No terreno reservado, {0} passou de {1} para {2}. {3}</translation>
    </message>
    <message>
      <source>The weights in {0} do not fit a {1}. Start from another model.</source>
      <translation>Os pesos em {0} não correspondem a um {1}. Parta de outro modelo.</translation>
    </message>
    <message>
      <source>Only {0} of the exported '{1}' agrees with PyTorch.</source>
      <translation>Só {0} de “{1}” exportado coincide com o PyTorch.</translation>
    </message>
    <message>
      <source>ImageNet weights</source>
      <translation>pesos do ImageNet</translation>
    </message>
    <message>
      <source>Exporting the model</source>
      <translation>Exportando o modelo</translation>
    </message>
    <message>
      <source>The starting model was trained on all of this ground, which leaves none to compare on. Review another patch, or start from a shipped model.</source>
      <translation>O modelo inicial foi treinado em todo este terreno, por isso não resta onde comparar. Revise outro trecho ou parta de um modelo incluído.</translation>
    </message>
    <message>
      <source>All the trees stand in one spot, which leaves none to validate on. Review a second patch.</source>
      <translation>Todas as árvores estão num só lugar, por isso não resta onde validar. Revise um segundo trecho.</translation>
    </message>
    <message>
      <source>the user's own labels</source>
      <translation>rótulos do próprio usuário</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>Treinando</translation>
    </message>
    <message>
      <source>Training diverged. Check the labels and heights, or start from another model.</source>
      <translation>O treinamento divergiu. Verifique os rótulos e as alturas ou parta de outro modelo.</translation>
    </message>
    <message>
      <source>The reviewed areas hold {0} trees, and training needs at least {1}. Label {2} more, and mark their ground as reviewed.</source>
      <translation>As áreas revisadas têm {0} árvores, e o treinamento precisa de pelo menos {1}. Rotule mais {2} e marque o terreno delas como revisado.</translation>
    </message>
    <message>
      <source>The labels of the other site hold no tree on reviewed ground. Leave out --source.</source>
      <translation>Os rótulos do outro local não têm árvores em terreno revisado. Omita --source.</translation>
    </message>
    <message>
      <source>The labels have {0} classes, more than {1}. Check their class field.</source>
      <translation>Os rótulos têm {0} classes, mais que {1}. Verifique o campo de classe.</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, and {1} needs {2} m or finer. For counts on imagery of up to 1 m, start from adatreeformer.</source>
      <translation>Os pixels da imagem têm {0} m, e {1} precisa de {2} m ou menos. Para contar em imagens de até 1 m, parta do adatreeformer.</translation>
    </message>
    <message>
      <source>Cannot download the backbone's ImageNet weights ({0}). Go online, or start from a trained model.</source>
      <translation>Não é possível baixar os pesos do ImageNet da rede base ({0}). Conecte-se ou parta de um modelo treinado.</translation>
    </message>
    <message>
      <source>{0} is of a kind that this Crownsight cannot train. Start from another model.</source>
      <translation>{0} é de um tipo que este Crownsight não pode treinar. Parta de outro modelo.</translation>
    </message>
    <message>
      <source>{0} has the preset {1}. Leave --preset out to go on from it.</source>
      <translation>{0} tem a predefinição {1}. Omita --preset para continuar a partir dele.</translation>
    </message>
  </context>
</TS>
