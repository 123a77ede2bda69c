<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <!-- Machine translation. No native speaker has checked it. -->
  <context>
    <name>Crownsight</name>
    <message>
      <source>Drag a rectangle over the image.</source>
      <translation>请在影像上拖出一个矩形。</translation>
    </message>
    <message>
      <source>Mark as reviewed</source>
      <translation>标为已审核</translation>
    </message>
    <message>
      <source>Mark as not reviewed</source>
      <translation>标为未审核</translation>
    </message>
    <message>
      <source>Finish patch</source>
      <translation>完成图块</translation>
    </message>
    <message>
      <source>Choose a tool.</source>
      <translation>请选择工具。</translation>
    </message>
    <message>
      <source>Click a tree to accept it, right-click to reject it. Drag to select several.</source>
      <translation>单击接受一棵树，右击拒绝。拖动可选择多棵。</translation>
    </message>
    <message>
      <source>Click a tree or drag a box round it. Shift-click adds to its crown, right-click takes away.</source>
      <translation>单击一棵树或拖框将其框住。Shift+单击扩大树冠，右击缩小。</translation>
    </message>
    <message>
      <source>Drag round a crown, or click its corners and right-click to finish.</source>
      <translation>沿树冠拖动，或逐个单击顶点后右击结束。</translation>
    </message>
    <message>
      <source>Drag across a crown to split it.</source>
      <translation>拖动穿过树冠即可分割。</translation>
    </message>
    <message>
      <source>Drag from one crown into another to merge them.</source>
      <translation>从一个树冠拖到另一个即可合并。</translation>
    </message>
    <message>
      <source>Click to count a tree, right-click to reject it.</source>
      <translation>单击计入一棵树，右击拒绝。</translation>
    </message>
    <message>
      <source>Drag over ground where every tree is marked. Right-click takes an area back.</source>
      <translation>在所有树木都已标记的区域上拖动。右击可撤回区域。</translation>
    </message>
    <message>
      <source>Judge</source>
      <translation>判定</translation>
    </message>
    <message>
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>绘制</translation>
    </message>
    <message>
      <source>Split</source>
      <translation>分割</translation>
    </message>
    <message>
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>点</translation>
    </message>
    <message>
      <source>Area</source>
      <translation>区域</translation>
    </message>
    <message>
      <source>Accept the tree under the pointer, or the selected ones.</source>
      <translation>接受指针下的树或所选的树。</translation>
    </message>
    <message>
      <source>Reject the tree under the pointer, or the selected ones.</source>
      <translation>拒绝指针下的树或所选的树。</translation>
    </message>
    <message>
      <source>Accept every proposal in view.</source>
      <translation>接受视图中的所有候选。</translation>
    </message>
    <message>
      <source>Give this class to the tree under the pointer, or to the selected ones.</source>
      <translation>将此类别赋予指针下的树或所选的树。</translation>
    </message>
    <message>
      <source>Go to the next unreviewed patch, least certain first.</source>
      <translation>转到下一个未审核图块，最不确定的优先。</translation>
    </message>
    <message>
      <source>Accept what is still proposed in this patch, mark it as reviewed, and go to the next.</source>
      <translation>接受此图块中剩余的候选，标为已审核，并转到下一个。</translation>
    </message>
    <message>
      <source>Hide the outlines, or show them again.</source>
      <translation>隐藏或重新显示轮廓。</translation>
    </message>
    <message>
      <source>Accept</source>
      <translation>接受</translation>
    </message>
    <message>
      <source>Reject</source>
      <translation>拒绝</translation>
    </message>
    <message>
      <source>Accept in view</source>
      <translation>接受视图内</translation>
    </message>
    <message>
      <source>Set class</source>
      <translation>设置类别</translation>
    </message>
    <message>
      <source>Next patch</source>
      <translation>下一图块</translation>
    </message>
    <message>
      <source>Patch done</source>
      <translation>图块完成</translation>
    </message>
    <message>
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <source>Undo the last gesture.</source>
      <translation>撤销上一步操作。</translation>
    </message>
    <message>
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <source>Redo it.</source>
      <translation>重做该操作。</translation>
    </message>
    <message>
      <source>Recover unsaved edits</source>
      <translation>恢复未保存的编辑</translation>
    </message>
    <message>
      <source>{file} was not saved, and your edits are still open. QGIS says: {errors}</source>
      <translation>{file} 未保存，您的编辑仍然保留。QGIS 提示：{errors}</translation>
    </message>
    <message>
      <source>That is outside the image of {file}.</source>
      <translation>该位置在 {file} 的影像之外。</translation>
    </message>
    <message>
      <source>Edits are not protected against a crash: {reason}. Save them now.</source>
      <translation>编辑未受崩溃保护：{reason}。请立即保存。</translation>
    </message>
    <message>
      <source>{file} is being reviewed in another QGIS. Close it there. If none is running, delete {file}.lock.</source>
      <translation>{file} 正在另一个 QGIS 中审核。请在那里关闭。若没有其他 QGIS 在运行，请删除 {file}.lock。</translation>
    </message>
    <message>
      <source>The folder of {file} is read-only. Copy the file to another folder.</source>
      <translation>{file} 所在文件夹为只读。请将文件复制到其他文件夹。</translation>
    </message>
    <message>
      <source>Add point</source>
      <translation>添加点</translation>
    </message>
    <message>
      <source>Judge cover point</source>
      <translation>判定郁闭度样点</translation>
    </message>
    <message>
      <source>Refine crown</source>
      <translation>修整树冠</translation>
    </message>
    <message>
      <source>Add crown</source>
      <translation>添加树冠</translation>
    </message>
    <message>
      <source>Split crown</source>
      <translation>分割树冠</translation>
    </message>
    <message>
      <source>Merge crowns</source>
      <translation>合并树冠</translation>
    </message>
    <message>
      <source>QGIS cannot change the layer “{name}”. Check that its file is not read-only.</source>
      <translation>QGIS 无法修改图层“{name}”。请确认其文件不是只读。</translation>
    </message>
    <message>
      <source>{file}: reviewed areas</source>
      <translation>{file}：已审核区域</translation>
    </message>
    <message>
      <source>{file}: crowns</source>
      <translation>{file}：树冠</translation>
    </message>
    <message>
      <source>{file}: points</source>
      <translation>{file}：点</translation>
    </message>
    <message>
      <source>{file}: cover points</source>
      <translation>{file}：郁闭度样点</translation>
    </message>
    <message>
      <source>Propose crowns</source>
      <translation>生成候选树冠</translation>
    </message>
    <message>
      <source>{file} holds more than {n} proposals. Open it by itself, or propose crowns in a smaller area.</source>
      <translation>{file} 含有超过 {n} 个候选。请单独打开，或在更小的区域生成候选树冠。</translation>
    </message>
    <message>
      <source>Starting SAM…</source>
      <translation>正在启动 SAM…</translation>
    </message>
    <message>
      <source>SAM is reading the view: {ready} of {tiles}</source>
      <translation>SAM 正在读取视图：{ready}/{tiles}</translation>
    </message>
    <message>
      <source>New proposals: {n}</source>
      <translation>新增候选：{n}</translation>
    </message>
    <message>
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <source>Save the edits. They can then not be undone.</source>
      <translation>保存编辑。保存后无法撤销。</translation>
    </message>
    <message>
      <source>Train</source>
      <translation>训练</translation>
    </message>
    <message>
      <source>Save, and train on the reviewed ground.</source>
      <translation>保存并用已审核区域训练。</translation>
    </message>
    <message>
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <source>Save, and export the labels.</source>
      <translation>保存并导出标注。</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <source>Save and close the file.</source>
      <translation>保存并关闭文件。</translation>
    </message>
    <message>
      <source>SAM…</source>
      <translation>SAM…</translation>
    </message>
    <message>
      <source>Choose the SAM that outlines crowns.</source>
      <translation>选择用于勾绘树冠的 SAM。</translation>
    </message>
    <message>
      <source>Opening {file}…</source>
      <translation>正在打开 {file}…</translation>
    </message>
    <message>
      <source>Recovered unsaved edits: {n}</source>
      <translation>已恢复未保存的编辑：{n}</translation>
    </message>
    <message>
      <source>A name, a folder of weights, or one of Meta's .pth files:</source>
      <translation>名称、权重文件夹或 Meta 的 .pth 文件：</translation>
    </message>
    <message>
      <source>SAM model</source>
      <translation>SAM 模型</translation>
    </message>
    <message>
      <source>Check plot {name}</source>
      <translation>检查样地 {name}</translation>
    </message>
    <message>
      <source>Cover point {number}</source>
      <translation>郁闭度样点 {number}</translation>
    </message>
    <message>
      <source>Patch in row {row}, column {column}</source>
      <translation>第 {row} 行第 {column} 列图块</translation>
    </message>
    <message>
      <source>Accepted: {n}</source>
      <translation>已接受：{n}</translation>
    </message>
    <message>
      <source>That is more than {n} trees. Zoom in.</source>
      <translation>超过 {n} 棵树。请放大地图。</translation>
    </message>
    <message>
      <source>The whole sample is reviewed. Save it.</source>
      <translation>全部样本已审核。请保存。</translation>
    </message>
    <message>
      <source>The whole image is reviewed.</source>
      <translation>整幅影像已审核。</translation>
    </message>
    <message>
      <source>Undone: {step}</source>
      <translation>已撤销：{step}</translation>
    </message>
    <message>
      <source>Nothing to undo.</source>
      <translation>没有可撤销的操作。</translation>
    </message>
    <message>
      <source>Redone: {step}</source>
      <translation>已重做：{step}</translation>
    </message>
    <message>
      <source>Nothing to redo.</source>
      <translation>没有可重做的操作。</translation>
    </message>
    <message>
      <source>Point at a tree, or select some first.</source>
      <translation>请指向一棵树，或先选择一些树。</translation>
    </message>
    <message>
      <source>{patch}. Is a tree's crown at the centre of the ring? Press Y for yes, X for no.</source>
      <translation>{patch}。圆环中心是否有树冠？是按 Y，否按 X。</translation>
    </message>
    <message>
      <source>{patch}. Mark every tree whose centre is inside, then press Enter.</source>
      <translation>{patch}。标记中心位于其内的每棵树，然后按 Enter。</translation>
    </message>
    <message>
      <source>{patch}. Correct it, then press Enter.</source>
      <translation>{patch}。修正后按 Enter。</translation>
    </message>
    <message>
      <source>Click the crown to refine first.</source>
      <translation>请先单击要修整的树冠。</translation>
    </message>
    <message>
      <source>SAM sees no crown there. Drag a box round it, or draw it.</source>
      <translation>SAM 在此处未发现树冠。请拖框框住或手动绘制。</translation>
    </message>
    <message>
      <source>The crown has changed meanwhile. Click again.</source>
      <translation>树冠已被更改。请再次单击。</translation>
    </message>
    <message>
      <source>Proposed</source>
      <translation>候选</translation>
    </message>
    <message>
      <source>Accepted</source>
      <translation>已接受</translation>
    </message>
    <message>
      <source>Rejected</source>
      <translation>已拒绝</translation>
    </message>
    <message>
      <source>Reviewed</source>
      <translation>已审核</translation>
    </message>
    <message>
      <source>Reviewed check plot</source>
      <translation>已审核的检查样地</translation>
    </message>
    <message>
      <source>To review</source>
      <translation>待审核</translation>
    </message>
    <message>
      <source>Canopy</source>
      <translation>林冠</translation>
    </message>
    <message>
      <source>No canopy</source>
      <translation>非林冠</translation>
    </message>
    <message>
      <source>To judge</source>
      <translation>待判定</translation>
    </message>
    <message>
      <source>Plots: {done} of {all}</source>
      <translation>样地：{done}/{all}</translation>
    </message>
    <message>
      <source>Cover points: {done} of {all}</source>
      <translation>郁闭度样点：{done}/{all}</translation>
    </message>
    <message>
      <source>Reviewed: {done:.2f} of {all:.2f} ha</source>
      <translation>已审核：{done:.2f}/{all:.2f} 公顷</translation>
    </message>
    <message>
      <source>Accepted: {accepted} · Proposed: {proposed} · Rejected: {rejected}</source>
      <translation>已接受：{accepted} · 候选：{proposed} · 已拒绝：{rejected}</translation>
    </message>
    <message>
      <source>An outline needs at least three corners.</source>
      <translation>轮廓至少需要三个顶点。</translation>
    </message>
    <message>
      <source>That tree is marked already, and is accepted.</source>
      <translation>该树已标记并已接受。</translation>
    </message>
    <message>
      <source>Still proposed there: {n}. Training skips their ground until you accept or reject them.</source>
      <translation>该处仍有候选：{n}。在接受或拒绝之前，训练会跳过其所在区域。</translation>
    </message>
    <message>
      <source>The class of new trees. Type a name to start another class.</source>
      <translation>新树的类别。输入名称可新建类别。</translation>
    </message>
    <message>
      <source>Press N to go to the first patch.</source>
      <translation>按 N 转到第一个图块。</translation>
    </message>
    <message>
      <source>Cannot write {path} ({reason}). Close it in other programs, or choose another name.</source>
      <translation>无法写入 {path}（{reason}）。请在其他程序中关闭它，或另选名称。</translation>
    </message>
    <message>
      <source>Cancelled.</source>
      <translation>已取消。</translation>
    </message>
    <message>
      <source>The stands have no field “{field}”. Choose one of: {fields}.</source>
      <translation>林分没有字段“{field}”。请从以下字段中选择：{fields}。</translation>
    </message>
    <message>
      <source>Stand</source>
      <translation>林分</translation>
    </message>
    <message>
      <source>Net area</source>
      <translation>净面积</translation>
    </message>
    <message>
      <source>Imaged</source>
      <translation>有影像</translation>
    </message>
    <message>
      <source>Visible trees</source>
      <translation>可见树木</translation>
    </message>
    <message>
      <source>Stocking</source>
      <translation>株数密度</translation>
    </message>
    <message>
      <source>Canopy cover</source>
      <translation>郁闭度</translation>
    </message>
    <message>
      <source>Mean spacing</source>
      <translation>平均株距</translation>
    </message>
    <message>
      <source>Mean crown width</source>
      <translation>平均冠幅</translation>
    </message>
    <message>
      <source>Mean height</source>
      <translation>平均高</translation>
    </message>
    <message>
      <source>Top height</source>
      <translation>优势高</translation>
    </message>
    <message>
      <source>Mean diameter</source>
      <translation>平均胸径</translation>
    </message>
    <message>
      <source>Basal area</source>
      <translation>断面积</translation>
    </message>
    <message>
      <source>Volume</source>
      <translation>材积</translation>
    </message>
    <message>
      <source>It has no imagery.</source>
      <translation>没有影像。</translation>
    </message>
    <message>
      <source>Less than 95% of it has imagery.</source>
      <translation>影像覆盖不足 95%。</translation>
    </message>
    <message>
      <source>Its two counts differ by more than a fifth.</source>
      <translation>两种计数相差超过五分之一。</translation>
    </message>
    <message>
      <source>It is denser than any plot that the model was trained on.</source>
      <translation>其密度高于模型训练时的任何样地。</translation>
    </message>
    <message>
      <source>Its imagery is unlike what the model was trained on.</source>
      <translation>其影像与模型的训练影像不同。</translation>
    </message>
    <message>
      <source>Its heights do not match the imagery.</source>
      <translation>其高度与影像不符。</translation>
    </message>
    <message>
      <source>Check this stand.</source>
      <translation>请检查此林分。</translation>
    </message>
    <message>
      <source>{folder} has no readable inventory.json. Choose the folder that “Stand inventory” wrote.</source>
      <translation>{folder} 中没有可读的 inventory.json。请选择“林分调查”生成的文件夹。</translation>
    </message>
    <message>
      <source>“{layer}” is not a Crownsight stand table.</source>
      <translation>“{layer}”不是 Crownsight 林分表。</translation>
    </message>
    <message>
      <source>Stands</source>
      <translation>林分</translation>
    </message>
    <message>
      <source>Other ground</source>
      <translation>其他区域</translation>
    </message>
    <message>
      <source>Locator</source>
      <translation>位置图</translation>
    </message>
    <message>
      <source>Tree tops</source>
      <translation>树顶</translation>
    </message>
    <message>
      <source>Ground to leave out</source>
      <translation>排除区域</translation>
    </message>
    <message>
      <source>Canopy mask</source>
      <translation>林冠掩膜</translation>
    </message>
    <message>
      <source>{title}: atlas</source>
      <translation>{title}：地图集</translation>
    </message>
    <message>
      <source>North is up. Dots are single trees, and hatched ground is left out.</source>
      <translation>上方为北。圆点为单木，阴影线区域已排除。</translation>
    </message>
    <message>
      <source>Trees visible from above, counted by Crownsight {version} on {date}.</source>
      <translation>从上方可见的树木，由 Crownsight {version} 于 {date} 计数。</translation>
    </message>
    <message>
      <source>Try the sample</source>
      <translation>试用示例</translation>
    </message>
    <message>
      <source>It downloads 21 MB, once.</source>
      <translation>仅需下载一次，21 MB。</translation>
    </message>
    <message>
      <source>Add an orthophoto to the project, or start with a sample.</source>
      <translation>请向项目添加正射影像，或从示例开始。</translation>
    </message>
    <message>
      <source>Seedlings need a model trained on your own imagery. Mark 40 or more of them, then train it.</source>
      <translation>幼苗需要用您自己的影像训练的模型。请标记至少 40 株后再训练。</translation>
    </message>
    <message>
      <source>Mark seedlings</source>
      <translation>标记幼苗</translation>
    </message>
    <message>
      <source>Try the job on the map view, and keep no files.</source>
      <translation>在当前地图视图上试运行，不保留文件。</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <source>Open this job's Processing dialog, with all its options.</source>
      <translation>打开此任务的处理对话框，查看全部选项。</translation>
    </message>
    <message>
      <source>More…</source>
      <translation>更多…</translation>
    </message>
    <message>
      <source>A preview covers up to {n} ha. Zoom in, or press Run.</source>
      <translation>预览最多覆盖 {n} 公顷。请放大地图，或按“运行”。</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>打开</translation>
    </message>
    <message>
      <source>Files</source>
      <translation>文件</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <source>Correct</source>
      <translation>修正</translation>
    </message>
    <message>
      <source>This is a preview of the map view. Run keeps the results.</source>
      <translation>这是当前地图视图的预览。“运行”会保留结果。</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>示例</translation>
    </message>
    <message>
      <source>F1 (higher is better)</source>
      <translation>F1（越高越好）</translation>
    </message>
    <message>
      <source>Count error (lower is better)</source>
      <translation>计数误差（越低越好）</translation>
    </message>
    <message>
      <source>Learning curve</source>
      <translation>学习曲线</translation>
    </message>
    <message>
      <source>Green: the score on ground kept out of training. Dotted: the training loss.</source>
      <translation>绿线：未参与训练区域上的得分。点线：训练损失。</translation>
    </message>
    <message>
      <source>Waiting for the first score</source>
      <translation>等待首个得分</translation>
    </message>
    <message>
      <source>Old model</source>
      <translation>旧模型</translation>
    </message>
    <message>
      <source>Crownsight: trees from orthophotos</source>
      <translation>Crownsight：从正射影像识别树木</translation>
    </message>
    <message>
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <source>Heights above ground (CHM)</source>
      <translation>地面以上高度（CHM）</translation>
    </message>
    <message>
      <source>Elevations (DSM)</source>
      <translation>高程（DSM）</translation>
    </message>
    <message>
      <source>The whole orthophoto</source>
      <translation>整幅正射影像</translation>
    </message>
    <message>
      <source>The map view</source>
      <translation>当前地图视图</translation>
    </message>
    <message>
      <source>The selected stands</source>
      <translation>所选林分</translation>
    </message>
    <message>
      <source>As the file names them</source>
      <translation>按文件中的定义</translation>
    </message>
    <message>
      <source>The three shown on the map</source>
      <translation>地图上显示的三个波段</translation>
    </message>
    <message>
      <source>For near infrared, red and green, show those bands in the layer's symbology.</source>
      <translation>如需近红外、红、绿波段，请在图层符号化中显示这些波段。</translation>
    </message>
    <message>
      <source>Bands</source>
      <translation>波段</translation>
    </message>
    <message>
      <source>Heights</source>
      <translation>高度</translation>
    </message>
    <message>
      <source>Optional. Heights make the results more accurate.</source>
      <translation>可选。高度数据可使结果更准确。</translation>
    </message>
    <message>
      <source>They are</source>
      <translation>高度类型</translation>
    </message>
    <message>
      <source>Choose an orthophoto. If there is none to choose, add it to the project.</source>
      <translation>请选择正射影像。若没有可选项，请先将其添加到项目。</translation>
    </message>
    <message>
      <source>Choose a layer of stands, and select some of them on the map.</source>
      <translation>请选择林分图层，并在地图上选中一些林分。</translation>
    </message>
    <message>
      <source>Job</source>
      <translation>任务</translation>
    </message>
    <message>
      <source>Save in</source>
      <translation>保存到</translation>
    </message>
    <message>
      <source>Each run makes new files here, and replaces none.</source>
      <translation>每次运行都在此新建文件，不会覆盖已有文件。</translation>
    </message>
    <message>
      <source>“Save in” needs a folder's whole path.</source>
      <translation>“保存到”需要文件夹的完整路径。</translation>
    </message>
    <message>
      <source>Finds seedlings</source>
      <translation>检测幼苗</translation>
    </message>
    <message>
      <source>Finds single trees</source>
      <translation>检测单木</translation>
    </message>
    <message>
      <source>Outlines crowns</source>
      <translation>勾绘树冠</translation>
    </message>
    <message>
      <source>Counts on coarse imagery</source>
      <translation>低分辨率影像计数</translation>
    </message>
    <message>
      <source>Counts</source>
      <translation>计数</translation>
    </message>
    <message>
      <source>Counts with heights</source>
      <translation>结合高度计数</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>模型</translation>
    </message>
    <message>
      <source>Use it</source>
      <translation>使用</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <source>Rename…</source>
      <translation>重命名…</translation>
    </message>
    <message>
      <source>Remove…</source>
      <translation>删除…</translation>
    </message>
    <message>
      <source>Installation</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Check</source>
      <translation>检查</translation>
    </message>
    <message>
      <source>Repair</source>
      <translation>修复</translation>
    </message>
    <message>
      <source>Show the log</source>
      <translation>查看日志</translation>
    </message>
    <message>
      <source>Import…</source>
      <translation>导入…</translation>
    </message>
    <message>
      <source>Damaged</source>
      <translation>已损坏</translation>
    </message>
    <message>
      <source>Import a model</source>
      <translation>导入模型</translation>
    </message>
    <message>
      <source>Crownsight models (*.onnx)</source>
      <translation>Crownsight 模型 (*.onnx)</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>导出模型</translation>
    </message>
    <message>
      <source>Rename the model</source>
      <translation>重命名模型</translation>
    </message>
    <message>
      <source>New name</source>
      <translation>新名称</translation>
    </message>
    <message>
      <source>Delete {model}? This cannot be undone.</source>
      <translation>删除 {model}？此操作无法撤销。</translation>
    </message>
    <message>
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <source>The training libraries are installed.</source>
      <translation>训练库已安装。</translation>
    </message>
    <message>
      <source>Crownsight is ready, and runs on: {device}</source>
      <translation>Crownsight 已就绪，运行设备：{device}</translation>
    </message>
    <message>
      <source>Comes with Crownsight.</source>
      <translation>Crownsight 自带。</translation>
    </message>
    <message>
      <source>Your own model.</source>
      <translation>您自己的模型。</translation>
    </message>
    <message>
      <source>For pixels of {low} to {high}.</source>
      <translation>适用于 {low} 至 {high} 的像元。</translation>
    </message>
    <message>
      <source>It does not use heights.</source>
      <translation>不使用高度。</translation>
    </message>
    <message>
      <source>It uses heights if you have them.</source>
      <translation>如有高度数据则会使用。</translation>
    </message>
    <message>
      <source>It learnt crowns of {low} to {high} across.</source>
      <translation>学习过冠幅 {low} 至 {high} 的树冠。</translation>
    </message>
    <message>
      <source>Classes: {names}.</source>
      <translation>类别：{names}。</translation>
    </message>
    <message>
      <source>Cannot save in {folder}: {reason}. Choose another folder.</source>
      <translation>无法保存到 {folder}：{reason}。请另选文件夹。</translation>
    </message>
    <message>
      <source>Analyse</source>
      <translation>分析</translation>
    </message>
    <message>
      <source>Review</source>
      <translation>审核</translation>
    </message>
    <message>
      <source>Detection model</source>
      <translation>检测模型</translation>
    </message>
    <message>
      <source>Seedling model</source>
      <translation>幼苗模型</translation>
    </message>
    <message>
      <source>Counting model</source>
      <translation>计数模型</translation>
    </message>
    <message>
      <source>Crown model</source>
      <translation>树冠模型</translation>
    </message>
    <message>
      <source>“Count trees” works on this imagery.</source>
      <translation>“树木计数”可用于此影像。</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <source>It leaves your heights unused.</source>
      <translation>不会使用您的高度数据。</translation>
    </message>
    <message>
      <source>It uses your heights.</source>
      <translation>会使用您的高度数据。</translation>
    </message>
    <message>
      <source>Heights would improve it.</source>
      <translation>有高度数据效果更好。</translation>
    </message>
    <message>
      <source>{model} suits pixels of up to {limit}, and yours are {size}.</source>
      <translation>{model} 适用于不超过 {limit} 的像元，您的像元为 {size}。</translation>
    </message>
    <message>
      <source>The area misses the orthophoto.</source>
      <translation>该区域不在正射影像范围内。</translation>
    </message>
    <message>
      <source>{area} ha will take about {time}.</source>
      <translation>{area} 公顷约需 {time}。</translation>
    </message>
    <message>
      <source>Trees summed over the stands: {n}</source>
      <translation>各林分树木合计：{n}</translation>
    </message>
    <message>
      <source>{model} took {time} on the {device}.</source>
      <translation>{model} 在 {device} 上用时 {time}。</translation>
    </message>
    <message>
      <source>Canopy cover: {n}%</source>
      <translation>郁闭度：{n}%</translation>
    </message>
    <message>
      <source>Survival: {n}%</source>
      <translation>成活率：{n}%</translation>
    </message>
    <message>
      <source>Stocked plots: {n}%</source>
      <translation>有苗样方：{n}%</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <source>Open a file…</source>
      <translation>打开文件…</translation>
    </message>
    <message>
      <source>Add proposals to the open file. What you have touched stays as it is.</source>
      <translation>向已打开的文件添加候选。您处理过的内容保持不变。</translation>
    </message>
    <message>
      <source>Propose crowns…</source>
      <translation>生成候选树冠…</translation>
    </message>
    <message>
      <source>Annotation file</source>
      <translation>标注文件</translation>
    </message>
    <message>
      <source>Annotation files (*.gpkg)</source>
      <translation>标注文件 (*.gpkg)</translation>
    </message>
    <message>
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <source>Fill in “{field}” first.</source>
      <translation>请先填写“{field}”。</translation>
    </message>
    <message>
      <source>Not now</source>
      <translation>暂不</translation>
    </message>
    <message>
      <source>Download everything again.</source>
      <translation>重新下载全部内容。</translation>
    </message>
    <message>
      <source>Nothing has been installed from here yet.</source>
      <translation>尚未从此处安装任何内容。</translation>
    </message>
    <message>
      <source>Installation log</source>
      <translation>安装日志</translation>
    </message>
    <message>
      <source>Crownsight counts trees, outlines crowns and makes stand tables from your orthophotos.

First it downloads its libraries, once. They go into a folder of their own, and nothing in QGIS is changed. Your imagery never leaves this computer.</source>
      <translation>Crownsight 可根据正射影像进行树木计数、勾绘树冠并生成林分表。

首次使用需下载一次所需的库。它们存放在独立的文件夹中，不会改动 QGIS。您的影像绝不会离开本机。</translation>
    </message>
    <message>
      <source>Welcome to Crownsight</source>
      <translation>欢迎使用 Crownsight</translation>
    </message>
    <message>
      <source>Install</source>
      <translation>安装</translation>
    </message>
    <message>
      <source>Your models are kept.</source>
      <translation>您的模型会保留。</translation>
    </message>
    <message>
      <source>Finish the installation</source>
      <translation>完成安装</translation>
    </message>
    <message>
      <source>The installation did not finish.</source>
      <translation>安装未完成。</translation>
    </message>
    <message>
      <source>Update</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>This version of Crownsight needs newer libraries.</source>
      <translation>此版本的 Crownsight 需要更新的库。</translation>
    </message>
    <message>
      <source>Crownsight downloads its libraries again.</source>
      <translation>Crownsight 将重新下载所需的库。</translation>
    </message>
    <message>
      <source>Training and outlining with SAM need PyTorch, which is not installed yet. It is a large download: several gigabytes on a computer with a GPU. Your job goes on when it is done.</source>
      <translation>训练和使用 SAM 勾绘需要 PyTorch，但尚未安装。下载量较大：带 GPU 的电脑需要数 GB。完成后任务会继续。</translation>
    </message>
    <message>
      <source>Add the training libraries</source>
      <translation>添加训练库</translation>
    </message>
    <message>
      <source>Resume</source>
      <translation>继续</translation>
    </message>
    <message>
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <source>End the training now, and keep the best model so far.</source>
      <translation>立即结束训练，并保留目前最好的模型。</translation>
    </message>
    <message>
      <source>Stop and keep the best</source>
      <translation>停止并保留最佳</translation>
    </message>
    <message>
      <source>Teach a model your forest. It learns only from ground that is marked as reviewed.</source>
      <translation>让模型学习您的森林。它只从标为已审核的区域学习。</translation>
    </message>
    <message>
      <source>The training of {model} was interrupted.</source>
      <translation>{model} 的训练被中断。</translation>
    </message>
    <message>
      <source>The new model does the same job as this one. Train seedlings from the one for single trees.</source>
      <translation>新模型的任务与此模型相同。训练幼苗请从单木检测模型开始。</translation>
    </message>
    <message>
      <source>Start from</source>
      <translation>起始模型</translation>
    </message>
    <message>
      <source>Adapt from a few patches</source>
      <translation>用少量图块适配</translation>
    </message>
    <message>
      <source>Train on many trees</source>
      <translation>用大量树木训练</translation>
    </message>
    <message>
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <source>An annotation file</source>
      <translation>标注文件</translation>
    </message>
    <message>
      <source>A layer of trees</source>
      <translation>树木图层</translation>
    </message>
    <message>
      <source>Learn from</source>
      <translation>学习来源</translation>
    </message>
    <message>
      <source>Trees</source>
      <translation>树木</translation>
    </message>
    <message>
      <source>Fully labelled areas</source>
      <translation>已完整标注的区域</translation>
    </message>
    <message>
      <source>Optional: an annotation file from another place. With it, the full method is used.</source>
      <translation>可选：其他地点的标注文件。提供后将使用完整方法。</translation>
    </message>
    <message>
      <source>Labels from another site</source>
      <translation>其他地点的标注</translation>
    </message>
    <message>
      <source>Choose the labels to learn from. The Review tab makes an annotation file.</source>
      <translation>请选择用于学习的标注。“审核”选项卡可创建标注文件。</translation>
    </message>
    <message>
      <source>The annotation file could not be saved. See the Review tab.</source>
      <translation>无法保存标注文件。请查看“审核”选项卡。</translation>
    </message>
    <message>
      <source>The new model is ready</source>
      <translation>新模型已就绪</translation>
    </message>
    <message>
      <source>The new model is better</source>
      <translation>新模型更好</translation>
    </message>
    <message>
      <source>The new model is not better</source>
      <translation>新模型没有更好</translation>
    </message>
    <message>
      <source>old {before}, new {after}</source>
      <translation>旧 {before}，新 {after}</translation>
    </message>
    <message>
      <source>Measured on {n} reviewed trees that training never saw.</source>
      <translation>在未参与训练的 {n} 棵已审核树木上测得。</translation>
    </message>
    <message>
      <source>{model} is now selected in Analyse.</source>
      <translation>已在“分析”中选用 {model}。</translation>
    </message>
    <message>
      <source>{model} is kept in Models, but is not selected. Review more patches, and train again.</source>
      <translation>{model} 保留在“模型”中，但未被选用。请审核更多图块后重新训练。</translation>
    </message>
    <message>
      <source>{n} s</source>
      <translation>{n} 秒</translation>
    </message>
    <message>
      <source>{n} min</source>
      <translation>{n} 分钟</translation>
    </message>
    <message>
      <source>{n} h</source>
      <translation>{n} 小时</translation>
    </message>
    <message>
      <source>Cannot write to {target} ({reason}). Choose another output.</source>
      <translation>无法写入 {target}（{reason}）。请另选输出。</translation>
    </message>
    <message>
      <source>The ground that these stands leave out is only in their GeoPackage. Choose the table's own file.</source>
      <translation>这些林分的排除区域只保存在其 GeoPackage 中。请选择该表的原始文件。</translation>
    </message>
    <message>
      <source>“{value}” is not a number</source>
      <translation>“{value}”不是数字</translation>
    </message>
    <message>
      <source>The equation for {column} fails on feature {id}: {reason}. Correct it.</source>
      <translation>{column} 的方程在要素 {id} 上出错：{reason}。请修正。</translation>
    </message>
    <message>
      <source>The equation for {column} is not a QGIS expression: {reason}</source>
      <translation>{column} 的方程不是 QGIS 表达式：{reason}</translation>
    </message>
    <message>
      <source>The equation for {column} uses {names}, which is not a field of the trees or the stands.</source>
      <translation>{column} 的方程使用了 {names}，但它不是树木或林分的字段。</translation>
    </message>
    <message>
      <source>Analyse imagery</source>
      <translation>分析影像</translation>
    </message>
    <message>
      <source>Tables and reports</source>
      <translation>表格与报告</translation>
    </message>
    <message>
      <source>Review and train</source>
      <translation>审核与训练</translation>
    </message>
    <message>
      <source>Setup</source>
      <translation>安装设置</translation>
    </message>
    <message>
      <source>tree,forest,crown,canopy,stand,orthophoto</source>
      <translation>树木,森林,树冠,林冠,林分,正射影像</translation>
    </message>
    <message>
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <source>Layer Properties, Assigned CRS</source>
      <translation>图层属性，指定的坐标参照系</translation>
    </message>
    <message>
      <source>The model {model} ran on: {device}</source>
      <translation>模型 {model} 的运行设备：{device}</translation>
    </message>
    <message>
      <source>Measure accuracy</source>
      <translation>评估精度</translation>
    </message>
    <message>
      <source>Gives an inventory's error in your forest, and its corrected totals with 95% intervals.</source>
      <translation>给出调查结果在您的森林中的误差，以及带 95% 置信区间的校正总数。</translation>
    </message>
    <message>
      <source>Give the reviewed file from “Draw check plots”, or field plots: points with a radius and a count. The result replaces accuracy.json in the inventory's folder, where the report finds it.</source>
      <translation>请提供“抽取检查样地”生成并已审核的文件，或实测样地（带半径和株数的点）。结果会替换调查文件夹中的 accuracy.json，供报告使用。</translation>
    </message>
    <message>
      <source>Reviewed check plots</source>
      <translation>已审核的检查样地</translation>
    </message>
    <message>
      <source>Field plots</source>
      <translation>实测样地</translation>
    </message>
    <message>
      <source>With the fields radius_m or radius_ft, and count.</source>
      <translation>需含字段 radius_m 或 radius_ft，以及 count。</translation>
    </message>
    <message>
      <source>Stand field that the field plots were stratified by</source>
      <translation>实测样地分层所依据的林分字段</translation>
    </message>
    <message>
      <source>Field with the crew's counts</source>
      <translation>外业计数所在字段</translation>
    </message>
    <message>
      <source>Radius of all field plots in metres</source>
      <translation>所有实测样地的半径（米）</translation>
    </message>
    <message>
      <source>Result, if not in the inventory's folder</source>
      <translation>结果（若不在调查文件夹中）</translation>
    </message>
    <message>
      <source>Corrected trees</source>
      <translation>修正后的树木</translation>
    </message>
    <message>
      <source>Trees, lower end of the interval</source>
      <translation>株数区间下限</translation>
    </message>
    <message>
      <source>Trees, upper end of the interval</source>
      <translation>株数区间上限</translation>
    </message>
    <message>
      <source>Corrected cover, from 0 to 1</source>
      <translation>校正郁闭度（0 至 1）</translation>
    </message>
    <message>
      <source>Cover, lower end of the interval</source>
      <translation>郁闭度区间下限</translation>
    </message>
    <message>
      <source>Cover, upper end of the interval</source>
      <translation>郁闭度区间上限</translation>
    </message>
    <message>
      <source>Adapt to coarse imagery</source>
      <translation>适配低分辨率影像</translation>
    </message>
    <message>
      <source>Adapts the counter for pixels of 0.3 to 1 m to your imagery, from one to ten reviewed patches.</source>
      <translation>用 1 至 10 个已审核图块，使 0.3 至 1 米像元的计数模型适配您的影像。</translation>
    </message>
    <message>
      <source>Mark each tree in the patches with a point. Labels of another site are optional, and let the model learn what both sites share. It needs the training libraries.</source>
      <translation>用点标记图块中的每棵树。其他地点的标注为可选项，可让模型学习两地的共性。需要训练库。</translation>
    </message>
    <message>
      <source>Model to start from</source>
      <translation>起始模型</translation>
    </message>
    <message>
      <source>By default adatreeformer, or one trained from it.</source>
      <translation>默认为 adatreeformer，或由其训练得到的模型。</translation>
    </message>
    <message>
      <source>Labels of another site</source>
      <translation>其他地点的标注</translation>
    </message>
    <message>
      <source>Make a stand atlas</source>
      <translation>制作林分地图集</translation>
    </message>
    <message>
      <source>Makes a print layout with a page for each stand: its map, its figures and its flags.</source>
      <translation>生成打印布局，每个林分一页：地图、数据和警示。</translation>
    </message>
    <message>
      <source>The layout is added to the project, where you can change it. It can also be exported as one PDF.</source>
      <translation>布局会添加到项目中，可自行修改，也可导出为一个 PDF。</translation>
    </message>
    <message>
      <source>Other stand table</source>
      <translation>其他林分表</translation>
    </message>
    <message>
      <source>A recomputed one, or one with equations.</source>
      <translation>重新计算的表，或带方程结果的表。</translation>
    </message>
    <message>
      <source>Atlas</source>
      <translation>地图集</translation>
    </message>
    <message>
      <source>Layout</source>
      <translation>布局</translation>
    </message>
    <message>
      <source>Pages</source>
      <translation>页数</translation>
    </message>
    <message>
      <source>The inventory's orthophoto is no longer there, so the maps show the canopy mask.</source>
      <translation>调查所用的正射影像已不存在，因此地图显示林冠掩膜。</translation>
    </message>
    <message>
      <source>Stand inventory</source>
      <translation>林分调查</translation>
    </message>
    <message>
      <source>The layout “{name}” is under Project ▸ Layouts.</source>
      <translation>布局“{name}”位于“工程 ▸ 布局”。</translation>
    </message>
    <message>
      <source>Draw check plots</source>
      <translation>抽取检查样地</translation>
    </message>
    <message>
      <source>Draws random plots and cover points on which to check an inventory.</source>
      <translation>随机抽取样地和郁闭度样点，用于检查调查结果。</translation>
    </message>
    <message>
      <source>Review them in the Review tab of the Crownsight panel, in the order offered. Then run “Measure accuracy”. Check plots never train a model.</source>
      <translation>请在 Crownsight 面板的“审核”选项卡中按给定顺序审核，然后运行“评估精度”。检查样地绝不用于训练模型。</translation>
    </message>
    <message>
      <source>Stand field to stratify by</source>
      <translation>用于分层的林分字段</translation>
    </message>
    <message>
      <source>Such as the forest type.</source>
      <translation>例如森林类型。</translation>
    </message>
    <message>
      <source>Check plots</source>
      <translation>检查样地</translation>
    </message>
    <message>
      <source>Side of a plot in metres</source>
      <translation>样地边长（米）</translation>
    </message>
    <message>
      <source>Cover points</source>
      <translation>郁闭度样点</translation>
    </message>
    <message>
      <source>Hide the model's trees</source>
      <translation>隐藏模型给出的树木</translation>
    </message>
    <message>
      <source>Slower, but they cannot sway you.</source>
      <translation>较慢，但不会影响您的判断。</translation>
    </message>
    <message>
      <source>Seed, to repeat a draw</source>
      <translation>随机种子（用于重复抽样）</translation>
    </message>
    <message>
      <source>Count trees</source>
      <translation>树木计数</translation>
    </message>
    <message>
      <source>Counts the trees that are visible from above, in all and in each stand.</source>
      <translation>统计从上方可见的树木，给出总数和各林分株数。</translation>
    </message>
    <message>
      <source>The orthophoto may have pixels of up to 1 m; 30 cm or finer is best. The model is chosen by the pixel size and by whether you give heights.</source>
      <translation>正射影像的像元最大可为 1 米，30 厘米或更细最佳。模型根据像元大小以及是否提供高度来选择。</translation>
    </message>
    <message>
      <source>Each cell of the density raster holds the trees in it, so a zonal sum gives a count. Its legend reads in trees per hectare. Skip the raster if you need only the figures.</source>
      <translation>密度栅格的每个像元记录其中的株数，分区求和即为株数。图例单位为株/公顷。若只需要数字，可不输出栅格。</translation>
    </message>
    <message>
      <source>Tree density</source>
      <translation>树木密度</translation>
    </message>
    <message>
      <source>Tree points (coarse-imagery model only)</source>
      <translation>树木点位（仅限低分辨率模型）</translation>
    </message>
    <message>
      <source>Measure cover and gaps</source>
      <translation>测量郁闭度与林隙</translation>
    </message>
    <message>
      <source>Measures canopy cover in a moving window and in each stand, and outlines the canopy's gaps.</source>
      <translation>按移动窗口和各林分测量郁闭度，并勾绘林隙。</translation>
    </message>
    <message>
      <source>The input is a canopy mask from “Outline crowns”. A canopy height model works too: give the height from which vegetation is canopy, such as 2 m.</source>
      <translation>输入为“勾绘树冠”生成的林冠掩膜。也可使用冠层高度模型：请给出视为林冠的最低高度，如 2 米。</translation>
    </message>
    <message>
      <source>Canopy mask or height model</source>
      <translation>林冠掩膜或高度模型</translation>
    </message>
    <message>
      <source>For a height model: lowest canopy in metres</source>
      <translation>高度模型：林冠最低高度（米）</translation>
    </message>
    <message>
      <source>Side of the moving window in metres</source>
      <translation>移动窗口边长（米）</translation>
    </message>
    <message>
      <source>Smallest gap in square metres</source>
      <translation>最小林隙（平方米）</translation>
    </message>
    <message>
      <source>Narrowest gap in metres</source>
      <translation>最窄林隙（米）</translation>
    </message>
    <message>
      <source>Smallest patch or hole in square metres</source>
      <translation>最小斑块或孔洞（平方米）</translation>
    </message>
    <message>
      <source>Pixel size in metres</source>
      <translation>像元大小（米）</translation>
    </message>
    <message>
      <source>Gaps</source>
      <translation>林隙</translation>
    </message>
    <message>
      <source>Canopy cover, from 0 to 1</source>
      <translation>郁闭度（0 至 1）</translation>
    </message>
    <message>
      <source>Area in hectares</source>
      <translation>面积（公顷）</translation>
    </message>
    <message>
      <source>Number of gaps</source>
      <translation>林隙数量</translation>
    </message>
    <message>
      <source>Hectares of gaps</source>
      <translation>林隙面积（公顷）</translation>
    </message>
    <message>
      <source>Detect single trees</source>
      <translation>检测单木</translation>
    </message>
    <message>
      <source>Finds each visible tree, as a box and a top, with its crown width and, given heights, its height.</source>
      <translation>找出每棵可见树木，给出边框、树顶和冠幅；有高度数据时还给出树高。</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. The shipped model finds grown trees; for seedlings, choose a model that you trained on them.</source>
      <translation>正射影像的像元需为 30 厘米或更细。自带模型检测成年树木；检测幼苗请选择您用幼苗训练的模型。</translation>
    </message>
    <message>
      <source>Find</source>
      <translation>目标</translation>
    </message>
    <message>
      <source>Seedlings</source>
      <translation>幼苗</translation>
    </message>
    <message>
      <source>Check the installation</source>
      <translation>检查安装</translation>
    </message>
    <message>
      <source>Runs a real inference, and logs the libraries' versions and the device that is really used.</source>
      <translation>运行一次真实推理，并记录各库版本和实际使用的设备。</translation>
    </message>
    <message>
      <source>Diameter, basal area and volume</source>
      <translation>胸径、断面积与材积</translation>
    </message>
    <message>
      <source>Works out your own equations for each tree, and adds the results up by stand.</source>
      <translation>对每棵树计算您自己的方程，并按林分汇总。</translation>
    </message>
    <message>
      <source>An equation is a QGIS expression over the tree's fields, such as height_m and width_m, and its stand's. Basal area and volume can use the diameter, as dbh_cm or dbh_in. No equation is built in, because each holds only for its own species and region.</source>
      <translation>方程是基于树木字段（如 height_m、width_m）及其林分字段的 QGIS 表达式。断面积和材积可通过 dbh_cm 或 dbh_in 使用胸径。未内置任何方程，因为每个方程只适用于特定树种和地区。</translation>
    </message>
    <message>
      <source>Diameter (cm or in)</source>
      <translation>胸径（cm 或 in）</translation>
    </message>
    <message>
      <source>Basal area (m² or ft²)</source>
      <translation>断面积（m² 或 ft²）</translation>
    </message>
    <message>
      <source>Volume (m³ or ft³)</source>
      <translation>材积（m³ 或 ft³）</translation>
    </message>
    <message>
      <source>The stand table's</source>
      <translation>与林分表相同</translation>
    </message>
    <message>
      <source>Metric</source>
      <translation>公制</translation>
    </message>
    <message>
      <source>US</source>
      <translation>美制</translation>
    </message>
    <message>
      <source>Stand table, or other polygons</source>
      <translation>林分表或其他多边形</translation>
    </message>
    <message>
      <source>By default, the circle of the diameter.</source>
      <translation>默认为该胸径对应的圆面积。</translation>
    </message>
    <message>
      <source>Units that the equations give</source>
      <translation>方程结果的单位</translation>
    </message>
    <message>
      <source>Stands with equations</source>
      <translation>带方程结果的林分</translation>
    </message>
    <message>
      <source>Trees with equations</source>
      <translation>带方程结果的树木</translation>
    </message>
    <message>
      <source>Give at least one equation. None is built in.</source>
      <translation>请至少提供一个方程。未内置任何方程。</translation>
    </message>
    <message>
      <source>Results below zero were taken as zero: {count}. The equations do not hold for those trees.</source>
      <translation>按零处理的负值结果：{count}。方程不适用于这些树木。</translation>
    </message>
    <message>
      <source>Stands in which some trees gave no result, as without a height: {count}. Those trees count as the mean of the others; see equation_share.</source>
      <translation>部分树木无结果（如缺少树高）的林分：{count}。这些树木按其余树木的平均值计；见 equation_share。</translation>
    </message>
    <message>
      <source>Stands whose table was made from other trees: {count}. If you corrected the trees, recompute the stand table first.</source>
      <translation>由其他树木生成林分表的林分：{count}。若已修正树木，请先重新计算林分表。</translation>
    </message>
    <message>
      <source>Evaluate a model</source>
      <translation>评估模型</translation>
    </message>
    <message>
      <source>Measures a model against your reviewed trees.</source>
      <translation>用您已审核的树木衡量模型。</translation>
    </message>
    <message>
      <source>The scores appear in the log. They are fair only on ground that the model was not trained on.</source>
      <translation>得分显示在日志中。只有在模型未训练过的区域上才是公正的。</translation>
    </message>
    <message>
      <source>A model's name or file.</source>
      <translation>模型的名称或文件。</translation>
    </message>
    <message>
      <source>Give the model the imagery alone</source>
      <translation>只向模型提供影像</translation>
    </message>
    <message>
      <source>Mean count error, in trees a plot</source>
      <translation>平均计数误差（株/样地）</translation>
    </message>
    <message>
      <source>F1 of single trees</source>
      <translation>单木 F1</translation>
    </message>
    <message>
      <source>Export labels</source>
      <translation>导出标注</translation>
    </message>
    <message>
      <source>Exports reviewed ground as images with their accepted trees, for other training tools.</source>
      <translation>将已审核区域导出为图像及其已接受的树木，供其他训练工具使用。</translation>
    </message>
    <message>
      <source>COCO holds outlines and boxes. YOLO and DeepForest's CSV hold boxes. Check plots are left out.</source>
      <translation>COCO 包含轮廓和边框。YOLO 和 DeepForest CSV 包含边框。不含检查样地。</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <source>Longest side of an image in pixels</source>
      <translation>图像最长边（像素）</translation>
    </message>
    <message>
      <source>Side of a point's box in metres</source>
      <translation>点的边框边长（米）</translation>
    </message>
    <message>
      <source>Archive</source>
      <translation>压缩包</translation>
    </message>
    <message>
      <source>ZIP archives (*.zip)</source>
      <translation>ZIP 压缩包 (*.zip)</translation>
    </message>
    <message>
      <source>Images</source>
      <translation>图像</translation>
    </message>
    <message>
      <source>Make a canopy height model</source>
      <translation>生成冠层高度模型</translation>
    </message>
    <message>
      <source>Makes a raster of heights above ground from a surface model or a point cloud.</source>
      <translation>由表面模型或点云生成地面以上高度的栅格。</translation>
    </message>
    <message>
      <source>Without a terrain model or classified ground points, the ground is estimated. That needs some open ground between the trees.</source>
      <translation>没有地形模型或已分类地面点时，将估算地面。这需要树木之间有一些裸露地面。</translation>
    </message>
    <message>
      <source>Surface model</source>
      <translation>表面模型</translation>
    </message>
    <message>
      <source>Terrain model</source>
      <translation>地形模型</translation>
    </message>
    <message>
      <source>Or a point cloud</source>
      <translation>或点云</translation>
    </message>
    <message>
      <source>Point clouds (*.las *.laz)</source>
      <translation>点云 (*.las *.laz)</translation>
    </message>
    <message>
      <source>A folder works too.</source>
      <translation>也可以是文件夹。</translation>
    </message>
    <message>
      <source>Cell size in metres</source>
      <translation>像元大小（米）</translation>
    </message>
    <message>
      <source>By default it suits the input.</source>
      <translation>默认与输入相适应。</translation>
    </message>
    <message>
      <source>CRS of input that declares none</source>
      <translation>未声明坐标参照系的输入所用的坐标参照系</translation>
    </message>
    <message>
      <source>Canopy height</source>
      <translation>冠层高度</translation>
    </message>
    <message>
      <source>Greatest height in metres</source>
      <translation>最大高度（米）</translation>
    </message>
    <message>
      <source>Makes single trees, crowns, density, canopy cover and a stand table in one run.</source>
      <translation>一次生成单木、树冠、密度、郁闭度和林分表。</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. Without stands, the whole area is one stand. A stand whose label has a warning sign should be checked: its field “flags” says why.</source>
      <translation>正射影像的像元需为 30 厘米或更细。未提供林分时，整个区域视为一个林分。标注带警告符号的林分应予检查：原因见其“flags”字段。</translation>
    </message>
    <message>
      <source>Ground left out</source>
      <translation>已排除区域</translation>
    </message>
    <message>
      <source>Crowns</source>
      <translation>树冠</translation>
    </message>
    <message>
      <source>Unfamiliar imagery</source>
      <translation>陌生影像</translation>
    </message>
    <message>
      <source>Inventory</source>
      <translation>调查</translation>
    </message>
    <message>
      <source>Finds trees, outlines their crowns with SAM, and writes them as proposals in a new annotation file.</source>
      <translation>找出树木，用 SAM 勾绘树冠，并作为候选写入新的标注文件。</translation>
    </message>
    <message>
      <source>The trees come from a detection model, from a text such as “tree” through Grounding DINO, or from your own boxes or points. It needs the training libraries, and downloads SAM on first use.</source>
      <translation>树木可来自检测模型、经 Grounding DINO 处理的文本（如“tree”），或您自己的边框或点。需要训练库，首次使用时会下载 SAM。</translation>
    </message>
    <message>
      <source>Open the file in the Review tab of the Crownsight panel. Reviewed ground can then train a model.</source>
      <translation>请在 Crownsight 面板的“审核”选项卡中打开该文件。已审核区域随后可用于训练模型。</translation>
    </message>
    <message>
      <source>sam2.1-tiny (the default), sam-vit-b, sam-vit-l, sam-vit-h, a folder of weights or a .pth file.</source>
      <translation>sam2.1-tiny（默认）、sam-vit-b、sam-vit-l、sam-vit-h、权重文件夹或 .pth 文件。</translation>
    </message>
    <message>
      <source>Or a text, in English</source>
      <translation>或英文文本</translation>
    </message>
    <message>
      <source>Or boxes or points</source>
      <translation>或边框、点</translation>
    </message>
    <message>
      <source>Leave out what this annotation file has</source>
      <translation>跳过此标注文件已有的内容</translation>
    </message>
    <message>
      <source>Folder of Grounding DINO</source>
      <translation>Grounding DINO 文件夹</translation>
    </message>
    <message>
      <source>Least score of a text's box</source>
      <translation>文本边框的最低得分</translation>
    </message>
    <message>
      <source>Least match of a box and the text</source>
      <translation>边框与文本的最低匹配度</translation>
    </message>
    <message>
      <source>Smallest crown in square metres</source>
      <translation>最小树冠（平方米）</translation>
    </message>
    <message>
      <source>Largest crown in square metres</source>
      <translation>最大树冠（平方米）</translation>
    </message>
    <message>
      <source>Typical width of seedlings in metres</source>
      <translation>幼苗典型冠幅（米）</translation>
    </message>
    <message>
      <source>Proposed crowns</source>
      <translation>候选树冠</translation>
    </message>
    <message>
      <source>Planted spacing (m or ft)</source>
      <translation>栽植株距（m 或 ft）</translation>
    </message>
    <message>
      <source>Spacing between rows, if it differs</source>
      <translation>行距（若不同）</translation>
    </message>
    <message>
      <source>Regeneration survey</source>
      <translation>更新调查</translation>
    </message>
    <message>
      <source>Measures survival and stocking from a layer of seedlings, and outlines the ground to replant.</source>
      <translation>根据幼苗图层测量成活率和保存密度，并勾绘需补植的区域。</translation>
    </message>
    <message>
      <source>Say what was planted with a spacing, a density or a field of the stands. For natural regeneration, give only the density below which to replant. With US units, enter feet and trees per acre.</source>
      <translation>请用株距、密度或林分字段说明栽植情况。天然更新只需给出需补植的密度下限。使用美制单位时，请输入英尺和株/英亩。</translation>
    </message>
    <message>
      <source>By default half of what was planted.</source>
      <translation>默认为栽植值的一半。</translation>
    </message>
    <message>
      <source>Planted stands</source>
      <translation>造林林分</translation>
    </message>
    <message>
      <source>Units</source>
      <translation>单位</translation>
    </message>
    <message>
      <source>Or the planted seedlings per ha or acre</source>
      <translation>或每公顷/英亩栽植株数</translation>
    </message>
    <message>
      <source>Or the stands' field with that density</source>
      <translation>或记录该密度的林分字段</translation>
    </message>
    <message>
      <source>Replant below, per ha or acre</source>
      <translation>补植下限（每公顷/英亩）</translation>
    </message>
    <message>
      <source>Roads, water or buildings.</source>
      <translation>道路、水体或建筑。</translation>
    </message>
    <message>
      <source>Orthophoto</source>
      <translation>正射影像</translation>
    </message>
    <message>
      <source>Ground that it does not show is left out.</source>
      <translation>影像未覆盖的区域将被排除。</translation>
    </message>
    <message>
      <source>Least distance of well-spaced seedlings</source>
      <translation>分布合理幼苗的最小间距</translation>
    </message>
    <message>
      <source>Stocking plot (m² or ft²)</source>
      <translation>样方（m² 或 ft²）</translation>
    </message>
    <message>
      <source>By default 10 m².</source>
      <translation>默认为 10 m²。</translation>
    </message>
    <message>
      <source>Smallest patch (m² or ft²)</source>
      <translation>最小斑块（m² 或 ft²）</translation>
    </message>
    <message>
      <source>By default 100 m².</source>
      <translation>默认为 100 m²。</translation>
    </message>
    <message>
      <source>Classes that count</source>
      <translation>计入的类别</translation>
    </message>
    <message>
      <source>By default all but “dead”.</source>
      <translation>默认为除“dead”之外的所有类别。</translation>
    </message>
    <message>
      <source>Metres in a map unit, for layers without a CRS</source>
      <translation>每个地图单位的米数（用于无坐标参照系的图层）</translation>
    </message>
    <message>
      <source>Regeneration</source>
      <translation>更新</translation>
    </message>
    <message>
      <source>Ground to replant</source>
      <translation>需补植区域</translation>
    </message>
    <message>
      <source>Survival, from 0 to 1</source>
      <translation>成活率（0 至 1）</translation>
    </message>
    <message>
      <source>Stocked plots, from 0 to 1</source>
      <translation>有苗样方比例（0 至 1）</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per hectare</source>
      <translation>每公顷分布合理的幼苗</translation>
    </message>
    <message>
      <source>Well-spaced seedlings per acre</source>
      <translation>每英亩分布合理的幼苗</translation>
    </message>
    <message>
      <source>Hectares to replant</source>
      <translation>需补植面积（公顷）</translation>
    </message>
    <message>
      <source>Acres to replant</source>
      <translation>需补植面积（英亩）</translation>
    </message>
    <message>
      <source>Write the report</source>
      <translation>生成报告</translation>
    </message>
    <message>
      <source>Writes one printable page with a map, the stand table, charts, the flags and the measured accuracy.</source>
      <translation>生成一个可打印的页面，包含地图、林分表、图表、警示和实测精度。</translation>
    </message>
    <message>
      <source>The page is a single file that can be mailed. The whole stand table can also go to a spreadsheet.</source>
      <translation>该页面为单个文件，可通过邮件发送。完整林分表也可导出为电子表格。</translation>
    </message>
    <message>
      <source>Recomputed stand table</source>
      <translation>重新计算的林分表</translation>
    </message>
    <message>
      <source>Further stand fields to show</source>
      <translation>要显示的其他林分字段</translation>
    </message>
    <message>
      <source>Separated by commas.</source>
      <translation>用逗号分隔。</translation>
    </message>
    <message>
      <source>HTML files (*.html)</source>
      <translation>HTML 文件 (*.html)</translation>
    </message>
    <message>
      <source>Spreadsheet</source>
      <translation>电子表格</translation>
    </message>
    <message>
      <source>Start an annotation file</source>
      <translation>新建标注文件</translation>
    </message>
    <message>
      <source>Makes an annotation file in which to correct a model's trees, or to draw your own.</source>
      <translation>创建标注文件，用于修正模型给出的树木或自行绘制。</translation>
    </message>
    <message>
      <source>Trees to review</source>
      <translation>待审核的树木</translation>
    </message>
    <message>
      <source>What made these trees</source>
      <translation>这些树木的来源</translation>
    </message>
    <message>
      <source>Open the sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <source>Adds a small orthophoto of pines in Florida to the project, with its labelled trees.</source>
      <translation>向项目添加一幅佛罗里达松林的小型正射影像及其已标注的树木。</translation>
    </message>
    <message>
      <source>Add the results to the project</source>
      <translation>将结果添加到项目</translation>
    </message>
    <message>
      <source>Labelled trees</source>
      <translation>已标注的树木</translation>
    </message>
    <message>
      <source>Outline crowns</source>
      <translation>勾绘树冠</translation>
    </message>
    <message>
      <source>Outlines each visible crown, and measures canopy cover.</source>
      <translation>勾绘每个可见树冠，并测量郁闭度。</translation>
    </message>
    <message>
      <source>The orthophoto needs pixels of 30 cm or finer. With heights, each crown gets its height and low vegetation is left out. Save the canopy mask to find gaps with “Measure cover and gaps”.</source>
      <translation>正射影像的像元需为 30 厘米或更细。有高度数据时，每个树冠会得到树高，并排除低矮植被。保存林冠掩膜后，可用“测量郁闭度与林隙”查找林隙。</translation>
    </message>
    <message>
      <source>Lowest canopy in metres</source>
      <translation>林冠最低高度（米）</translation>
    </message>
    <message>
      <source>Needs heights.</source>
      <translation>需要高度数据。</translation>
    </message>
    <message>
      <source>Set up Crownsight</source>
      <translation>安装 Crownsight</translation>
    </message>
    <message>
      <source>Downloads the libraries that Crownsight needs, and tests them with a real inference.</source>
      <translation>下载 Crownsight 所需的库，并用一次真实推理进行测试。</translation>
    </message>
    <message>
      <source>They go into a folder of their own in your QGIS profile, and nothing in QGIS is changed. It is safe to cancel and to run again. Your models are always kept.</source>
      <translation>它们存放在 QGIS 用户配置中的独立文件夹内，不会改动 QGIS。可放心取消或重新运行。您的模型始终保留。</translation>
    </message>
    <message>
      <source>Only training and proposing crowns need the training libraries. They can take several gigabytes.</source>
      <translation>只有训练和生成候选树冠需要训练库。它们可能占用数 GB。</translation>
    </message>
    <message>
      <source>The GPU if there is one</source>
      <translation>有 GPU 则用 GPU</translation>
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
      <translation>修复：重新下载全部内容</translation>
    </message>
    <message>
      <source>Install for</source>
      <translation>安装目标</translation>
    </message>
    <message>
      <source>Add the libraries for a Dask cluster</source>
      <translation>添加 Dask 集群所需的库</translation>
    </message>
    <message>
      <source>Recompute the stand table</source>
      <translation>重新计算林分表</translation>
    </message>
    <message>
      <source>Makes a new stand table from an inventory, with corrected trees or other stands, without a model.</source>
      <translation>无需运行模型，用修正后的树木或其他林分，由调查结果生成新的林分表。</translation>
    </message>
    <message>
      <source>What you leave empty is taken from the inventory. Corrected trees become the count.</source>
      <translation>留空的项取自调查结果。修正后的树木将作为计数。</translation>
    </message>
    <message>
      <source>Inventory folder</source>
      <translation>调查文件夹</translation>
    </message>
    <message>
      <source>The inventory's</source>
      <translation>与调查相同</translation>
    </message>
    <message>
      <source>Train a model</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <source>Trains a model on your reviewed trees, and compares it with the one it started from.</source>
      <translation>用您已审核的树木训练模型，并与起始模型比较。</translation>
    </message>
    <message>
      <source>Start from dent or bcarnet to count, asfyolo to detect, or lgbunet to outline crowns. Some reviewed ground is kept out of training for the comparison. It needs the training libraries.</source>
      <translation>计数从 dent 或 bcarnet 开始，检测从 asfyolo 开始，勾绘树冠从 lgbunet 开始。部分已审核区域不参与训练，用于比较。需要训练库。</translation>
    </message>
    <message>
      <source>The starting model's</source>
      <translation>与起始模型相同</translation>
    </message>
    <message>
      <source>Compact</source>
      <translation>紧凑</translation>
    </message>
    <message>
      <source>As in its paper</source>
      <translation>与论文一致</translation>
    </message>
    <message>
      <source>Size of the network</source>
      <translation>网络规模</translation>
    </message>
    <message>
      <source>Start from ImageNet weights, which are downloaded</source>
      <translation>从 ImageNet 权重开始（需下载）</translation>
    </message>
    <message>
      <source>{path} is in use as the layer “{layer}”. Choose another name for the output.</source>
      <translation>{path} 正被图层“{layer}”使用。请为输出另选名称。</translation>
    </message>
    <message>
      <source>Cannot write to {target} ({reason}). The result is in {path}.</source>
      <translation>无法写入 {target}（{reason}）。结果位于 {path}。</translation>
    </message>
    <message>
      <source>The area lies outside the layer's CRS. Check the layers' CRS.</source>
      <translation>该区域超出图层坐标参照系的范围。请检查各图层的坐标参照系。</translation>
    </message>
    <message>
      <source>The area misses “{layer}”. Choose another.</source>
      <translation>该区域不在“{layer}”范围内。请另选区域。</translation>
    </message>
    <message>
      <source>QGIS must first copy “{layer}”, and can copy {limit} megapixels. Choose a smaller area.</source>
      <translation>QGIS 需先复制“{layer}”，最多可复制 {limit} 百万像素。请选择更小的区域。</translation>
    </message>
    <message>
      <source>Copying “{layer}”</source>
      <translation>正在复制“{layer}”</translation>
    </message>
    <message>
      <source>it could not be read or written</source>
      <translation>无法读取或写入</translation>
    </message>
    <message>
      <source>The service “{layer}” does not say how fine its imagery is. Enter its pixel size (GSD) in metres.</source>
      <translation>服务“{layer}”未说明影像分辨率。请输入其像元大小（GSD），单位为米。</translation>
    </message>
    <message>
      <source>QGIS could not copy “{layer}” for Crownsight ({reason}). Check the layer, the connection and the disk.</source>
      <translation>QGIS 无法为 Crownsight 复制“{layer}”（{reason}）。请检查图层、网络连接和磁盘。</translation>
    </message>
    <message>
      <source>“{layer}” is large, so it shows only when you zoom in to 1:{scale:.0f}.</source>
      <translation>“{layer}”较大，放大到 1:{scale:.0f} 时才会显示。</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>所有文件 (*)</translation>
    </message>
    <message>
      <source>A model's name or file. By default the best shipped one for the inputs.</source>
      <translation>模型的名称或文件。默认为最适合输入的自带模型。</translation>
    </message>
    <message>
      <source>no answer in time</source>
      <translation>响应超时</translation>
    </message>
    <message>
      <source>Canopy height model</source>
      <translation>冠层高度模型</translation>
    </message>
    <message>
      <source>Heights above ground. They make the results more accurate.</source>
      <translation>地面以上高度。可使结果更准确。</translation>
    </message>
    <message>
      <source>Elevations, instead of a canopy height model.</source>
      <translation>高程，用于代替冠层高度模型。</translation>
    </message>
    <message>
      <source>Without it, the ground under the DSM is estimated.</source>
      <translation>若不提供，将估算 DSM 下方的地面。</translation>
    </message>
    <message>
      <source>Run on</source>
      <translation>运行设备</translation>
    </message>
    <message>
      <source>Dask scheduler</source>
      <translation>Dask 调度器</translation>
    </message>
    <message>
      <source>The address of a cluster whose workers see the same files at the same paths.</source>
      <translation>集群地址，其工作节点须能以相同路径访问相同文件。</translation>
    </message>
    <message>
      <source>Stands or plots</source>
      <translation>林分或样地</translation>
    </message>
    <message>
      <source>Each polygon gets its own figures. They may overlap.</source>
      <translation>每个多边形单独统计。可以相互重叠。</translation>
    </message>
    <message>
      <source>Stand figures</source>
      <translation>林分统计</translation>
    </message>
    <message>
      <source>Trees per hectare</source>
      <translation>每公顷株数</translation>
    </message>
    <message>
      <source>“{layer}” serves pictures, not values. Download the raster itself, and choose that.</source>
      <translation>“{layer}”提供的是图片而非数值。请下载栅格本身并选择它。</translation>
    </message>
    <message>
      <source>Only for imagery without a georeference, and for a web service.</source>
      <translation>仅用于无地理参考的影像和网络服务。</translation>
    </message>
    <message>
      <source>Area to copy from a web service</source>
      <translation>从网络服务复制的区域</translation>
    </message>
    <message>
      <source>More tiles of the orthophoto</source>
      <translation>正射影像的其他分幅</translation>
    </message>
    <message>
      <source>Red, green and blue bands</source>
      <translation>红、绿、蓝波段</translation>
    </message>
    <message>
      <source>All tiles give one seamless result.</source>
      <translation>所有分幅生成一个无缝结果。</translation>
    </message>
    <message>
      <source>In this order. Only needed if the file does not name its bands.</source>
      <translation>按此顺序。仅在文件未定义波段时需要。</translation>
    </message>
    <message>
      <source>Several tiles must be files such as GeoTIFF. Convert them first.</source>
      <translation>多个分幅必须是 GeoTIFF 等文件。请先转换。</translation>
    </message>
    <message>
      <source>The layer “{layer}” has unsaved edits. Save them first.</source>
      <translation>图层“{layer}”有未保存的编辑。请先保存。</translation>
    </message>
    <message>
      <source>The more accurate model</source>
      <translation>更准确的模型</translation>
    </message>
    <message>
      <source>Single trees</source>
      <translation>单木</translation>
    </message>
    <message>
      <source>Density</source>
      <translation>密度</translation>
    </message>
    <message>
      <source>Take the count from</source>
      <translation>计数来源</translation>
    </message>
    <message>
      <source>Its reviewed ground is kept out. A model that you trained on georeferenced imagery knows its own.</source>
      <translation>其已审核区域将被排除。用有地理参考的影像训练的模型会记得自己的训练区域。</translation>
    </message>
    <message>
      <source>Annotation file used in training</source>
      <translation>训练所用的标注文件</translation>
    </message>
    <message>
      <source>By default a field called name, stand or the like.</source>
      <translation>默认为名为 name、stand 或类似名称的字段。</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <source>Field with the stands' names</source>
      <translation>林分名称字段</translation>
    </message>
    <message>
      <source>Annotation files</source>
      <translation>标注文件</translation>
    </message>
    <message>
      <source>A folder of labelled images works too.</source>
      <translation>也可以是已标注图像的文件夹。</translation>
    </message>
    <message>
      <source>Or a layer of trees</source>
      <translation>或树木图层</translation>
    </message>
    <message>
      <source>Choose either annotation files or a layer of trees.</source>
      <translation>请在标注文件和树木图层中选择其一。</translation>
    </message>
    <message>
      <source>Areas in which that layer has every tree</source>
      <translation>该图层包含全部树木的区域</translation>
    </message>
    <message>
      <source>That layer's orthophoto</source>
      <translation>该图层对应的正射影像</translation>
    </message>
    <message>
      <source>A temporary file is deleted when QGIS closes. To keep it, import it in the panel's Models tab.</source>
      <translation>临时文件会在 QGIS 关闭时删除。如需保留，请在面板的“模型”选项卡中导入。</translation>
    </message>
    <message>
      <source>Minutes to train</source>
      <translation>训练分钟数</translation>
    </message>
    <message>
      <source>Reading and exporting come on top.</source>
      <translation>读取和导出另需时间。</translation>
    </message>
    <message>
      <source>Random seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <source>New model</source>
      <translation>新模型</translation>
    </message>
    <message>
      <source>Trees trained on</source>
      <translation>用于训练的树木</translation>
    </message>
    <message>
      <source>Score of the starting model on held-out ground</source>
      <translation>起始模型在留出区域上的得分</translation>
    </message>
    <message>
      <source>Score of the new model on held-out ground</source>
      <translation>新模型在留出区域上的得分</translation>
    </message>
    <message>
      <source>Crownsight is ready.</source>
      <translation>Crownsight 已就绪。</translation>
    </message>
    <message>
      <source>CROWNSIGHT_PYTHON names {python}, which cannot run Crownsight. Correct or remove the variable.</source>
      <translation>CROWNSIGHT_PYTHON 指向 {python}，但它无法运行 Crownsight。请更正或删除该变量。</translation>
    </message>
    <message>
      <source>Crownsight's libraries are not installed yet.</source>
      <translation>Crownsight 的库尚未安装。</translation>
    </message>
    <message>
      <source>The installation of Crownsight's libraries did not finish.</source>
      <translation>Crownsight 的库未安装完成。</translation>
    </message>
    <message>
      <source>Crownsight's libraries are damaged.</source>
      <translation>Crownsight 的库已损坏。</translation>
    </message>
    <message>
      <source>Run “Set up Crownsight” (crownsight:setup) in the Processing toolbox or the panel.</source>
      <translation>请在处理工具箱或面板中运行“安装 Crownsight”（crownsight:setup）。</translation>
    </message>
    <message>
      <source>Setup cannot write in {folder}: {reason}. Free some space, or allow writing there.</source>
      <translation>安装程序无法写入 {folder}：{reason}。请释放空间，或允许写入该位置。</translation>
    </message>
    <message>
      <source>Waiting for another setup to finish</source>
      <translation>正在等待另一个安装完成</translation>
    </message>
    <message>
      <source>The libraries for “{part}” are not published for this kind of computer ({system}).</source>
      <translation>“{part}”所需的库没有适用于此类计算机（{system}）的版本。</translation>
    </message>
    <message>
      <source>Getting the installer uv</source>
      <translation>正在获取安装工具 uv</translation>
    </message>
    <message>
      <source>Preparing Python</source>
      <translation>正在准备 Python</translation>
    </message>
    <message>
      <source>Downloading and installing the libraries</source>
      <translation>正在下载并安装库</translation>
    </message>
    <message>
      <source>Testing with a real inference</source>
      <translation>正在用真实推理进行测试</translation>
    </message>
    <message>
      <source>Setup stopped at “{step}”. {cure} The log is {log}.</source>
      <translation>安装在“{step}”处停止。{cure} 日志位于 {log}。</translation>
    </message>
    <message>
      <source>The disk is full. Free some space and try again.</source>
      <translation>磁盘已满。请释放空间后重试。</translation>
    </message>
    <message>
      <source>The server's certificate is not trusted. Behind a company proxy, add its certificate to the system's.</source>
      <translation>服务器证书不受信任。若使用公司代理，请将其证书添加到系统中。</translation>
    </message>
    <message>
      <source>The download failed. Check the internet connection and the proxy in QGIS's network options, and try again.</source>
      <translation>下载失败。请检查网络连接和 QGIS 网络选项中的代理，然后重试。</translation>
    </message>
    <message>
      <source>The libraries do not exist for this system, or its version is too old.</source>
      <translation>没有适用于此系统的库，或系统版本过旧。</translation>
    </message>
    <message>
      <source>Try again with “Repair”.</source>
      <translation>请用“修复”重试。</translation>
    </message>
    <message>
      <source>The download of uv does not match its checksum and was discarded. Try again, or install uv yourself.</source>
      <translation>下载的 uv 与校验和不符，已丢弃。请重试，或自行安装 uv。</translation>
    </message>
    <message>
      <source>Crownsight's process ended unexpectedly (exit code {code}). If the computer ran out of memory, close other programs and try again. If it happens every time, run “Set up Crownsight” with “Repair”.</source>
      <translation>Crownsight 进程意外结束（退出码 {code}）。若是内存不足，请关闭其他程序后重试。若每次都发生，请运行“安装 Crownsight”并选择“修复”。</translation>
    </message>
    <message>
      <source>{value:.2g} trees per cell</source>
      <translation>{value:.2g} 株/像元</translation>
    </message>
    <message>
      <source>{value:g} trees/ha</source>
      <translation>{value:g} 株/公顷</translation>
    </message>
    <message>
      <source>{value:g}% cover</source>
      <translation>郁闭度 {value:g}%</translation>
    </message>
    <message>
      <source>{value:g} m</source>
      <translation>{value:g} 米</translation>
    </message>
    <message>
      <source>trees/ac</source>
      <translation>株/英亩</translation>
    </message>
    <message>
      <source>trees/ha</source>
      <translation>株/公顷</translation>
    </message>
    <message>
      <source>% cover</source>
      <translation>% 郁闭度</translation>
    </message>
    <message>
      <source>% survival</source>
      <translation>% 成活</translation>
    </message>
    <message>
      <source>% stocked</source>
      <translation>% 有苗</translation>
    </message>
  </context>
</TS>
