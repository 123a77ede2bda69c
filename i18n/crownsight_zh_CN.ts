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
    <message>
      <source>trees in heights, not in imagery</source>
      <translation>高度数据中有树，影像中没有</translation>
    </message>
    <message>
      <source>trees in imagery, not in heights</source>
      <translation>影像中有树，高度数据中没有</translation>
    </message>
    <message>
      <source> See height_flag in {0} of the zones.</source>
      <translation>请查看 {0} 个区域的 height_flag。</translation>
    </message>
    <message>
      <source>Imagery and heights disagree: {0} ha look open but have tall heights, and {1} ha look wooded but have none.{2} If they are from different years, run again without heights.</source>
      <translation>影像与高度不一致：{0} 公顷看似空地却有较大高度，{1} 公顷看似林地却没有高度。{2}如果二者年份不同，请不使用高度重新运行。</translation>
    </message>
    <message>
      <source>{0} was made by a newer Crownsight. Upgrade Crownsight to use it.</source>
      <translation>{0} 由更新版本的 Crownsight 生成。请升级 Crownsight。</translation>
    </message>
    <message>
      <source>The card of {0} is damaged ({1}). Copy or train the model again.</source>
      <translation>{0} 的模型卡已损坏（{1}）。请重新复制或训练模型。</translation>
    </message>
    <message>
      <source>tile size</source>
      <translation>图块大小</translation>
    </message>
    <message>
      <source>pixel size</source>
      <translation>像素大小</translation>
    </message>
    <message>
      <source>crown range</source>
      <translation>冠幅范围</translation>
    </message>
    <message>
      <source>This job's checkpoint was damaged, and has been removed. Run it again.</source>
      <translation>此任务的检查点已损坏并被删除。请重新运行。</translation>
    </message>
    <message>
      <source>Cannot write the checkpoint in {0} ({1}). Name a folder with room as --checkpoint.</source>
      <translation>无法在 {0} 写入检查点（{1}）。请用 --checkpoint 指定有空间的文件夹。</translation>
    </message>
    <message>
      <source>Cannot keep a checkpoint in {0} ({1}). Run again, or name another with --checkpoint.</source>
      <translation>无法在 {0} 保存检查点（{1}）。请重新运行，或用 --checkpoint 指定其他文件夹。</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {0}. Check that `dask scheduler` runs.</source>
      <translation>{0} 上没有 Dask 调度器响应。请确认 `dask scheduler` 正在运行。</translation>
    </message>
    <message>
      <source>The scheduler at {0} has no workers. Start some with `dask worker {1}`.</source>
      <translation>{0} 上的调度器没有工作进程。请用 `dask worker {1}` 启动。</translation>
    </message>
    <message>
      <source>The cluster's workers keep dying on this job. See their logs and memory.</source>
      <translation>集群的工作进程在此任务中反复崩溃。请查看其日志和内存。</translation>
    </message>
    <message>
      <source>The scheduler at {0} went away. Start it again, and run again.</source>
      <translation>{0} 上的调度器已断开。请重新启动它，再次运行。</translation>
    </message>
    <message>
      <source>{0} would be a model file. Give it the extension .onnx.</source>
      <translation>{0} 将是模型文件。请使用扩展名 .onnx。</translation>
    </message>
    <message>
      <source>There is no model {0}. Give an .onnx file or one of: {1}.</source>
      <translation>没有模型 {0}。请指定 .onnx 文件或以下之一：{1}。</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight model: it has no card. Use one that Crownsight trained.</source>
      <translation>{0} 不是 Crownsight 模型：它没有模型卡。请使用由 Crownsight 训练的模型。</translation>
    </message>
    <message>
      <source>{0} is a model for `{1}`. Choose one for `{2}`.</source>
      <translation>{0} 是用于 `{1}` 的模型。请选择用于 `{2}` 的模型。</translation>
    </message>
    <message>
      <source>its card has no threshold for {0}</source>
      <translation>其模型卡缺少 {0} 的阈值</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, too coarse to {1} trees: {2} needs {3} m or finer. Use finer imagery.</source>
      <translation>影像像素为 {0} 米，对 `{1}` 来说过粗：{2} 需要 {3} 米或更细。请使用更精细的影像。</translation>
    </message>
    <message>
      <source>{0} is over {1} GB, which no model is. Give an .onnx file.</source>
      <translation>{0} 超过 {1} GB，不可能是模型。请指定 .onnx 文件。</translation>
    </message>
    <message>
      <source>Cannot read {0}: {1}.</source>
      <translation>无法读取 {0}：{1}。</translation>
    </message>
    <message>
      <source>{0} keeps weights in other files, which a Crownsight model never does. Use another.</source>
      <translation>{0} 把权重保存在其他文件中，而 Crownsight 模型从不这样做。请使用其他模型。</translation>
    </message>
    <message>
      <source>{0} is damaged or is not a model file ({1}). Copy or train the model again.</source>
      <translation>{0} 已损坏或不是模型文件（{1}）。请重新复制或训练模型。</translation>
    </message>
    <message>
      <source>{0} gives a density but no points. Leave out --points, or use `detect` for trees.</source>
      <translation>{0} 只给出密度，不给出点。请去掉 --points ，或用 `detect` 检测单木。</translation>
    </message>
    <message>
      <source>Finding the trees</source>
      <translation>正在查找树木</translation>
    </message>
    <message>
      <source>Running {0}</source>
      <translation>正在运行 {0}</translation>
    </message>
    <message>
      <source>An interrupted run had done {0}; this one went on from there.</source>
      <translation>中断的运行已完成 {0}；本次从该处继续。</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area: all is no-data, transparent, black or white.</source>
      <translation>{0} 在该区域内没有有效像素：全部为无数据、透明、黑色或白色。</translation>
    </message>
    <message>
      <source>{0} of the area has no height, and was judged from the imagery alone.</source>
      <translation>区域的 {0} 没有高度，仅依据影像判断。</translation>
    </message>
    <message>
      <source>The area is too large for one job: {0} takes up to {1} ha within {2} km. Run it in parts with --extent.</source>
      <translation>区域过大，无法一次处理：{0} 最多处理 {2} 千米范围内的 {1} 公顷。请用 --extent 分块运行。</translation>
    </message>
    <message>
      <source>Bands {0} were read, as in training. --bands names others.</source>
      <translation>已按训练时的设置读取波段 {0}。可用 --bands 指定其他波段。</translation>
    </message>
    <message>
      <source>The extent takes four numbers, xmin,ymin,xmax,ymax, with each minimum below its maximum.</source>
      <translation>范围需要四个数字 xmin,ymin,xmax,ymax，且最小值须小于最大值。</translation>
    </message>
    <message>
      <source>The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.</source>
      <translation>范围不在影像内。请用影像的坐标系给出 xmin,ymin,xmax,ymax。</translation>
    </message>
    <message>
      <source>its driver or libraries did not load</source>
      <translation>其驱动或库未能加载</translation>
    </message>
    <message>
      <source>There is no device {0}. Choose auto, cpu or gpu.</source>
      <translation>没有设备 {0}。请选择 auto、cpu 或 gpu。</translation>
    </message>
    <message>
      <source>this installation has the CPU build of ONNX Runtime</source>
      <translation>此安装使用的是 CPU 版 ONNX Runtime</translation>
    </message>
    <message>
      <source>No usable GPU was found ({0}). Use --device cpu, or install the GPU build.</source>
      <translation>未找到可用的 GPU（{0}）。请将 --device 设为 CPU，或安装 GPU 版本。</translation>
    </message>
    <message>
      <source>The CPU was used because the GPU failed ({0}).</source>
      <translation>GPU 出错（{0}），因此使用了 CPU。</translation>
    </message>
    <message>
      <source>its inputs or outputs do not fit its card</source>
      <translation>其输入或输出与模型卡不符</translation>
    </message>
    <message>
      <source>its answer was not a number</source>
      <translation>其结果不是数值</translation>
    </message>
    <message>
      <source>The GPU failed ({0}). Run again with --device cpu.</source>
      <translation>GPU 出错（{0}）。请将 --device 设为 CPU 后重新运行。</translation>
    </message>
    <message>
      <source>Close other programs.</source>
      <translation>请关闭其他程序。</translation>
    </message>
    <message>
      <source>Close other programs, or use --device cpu.</source>
      <translation>请关闭其他程序，或将 --device 设为 CPU。</translation>
    </message>
    <message>
      <source>There is too little memory on the {0} device for one tile. {1}</source>
      <translation>设备 {0} 的内存不足以处理一个图块。{1}</translation>
    </message>
    <message>
      <source>This job needs Crownsight's '{0}' extra. Add it in the plugin's setup, or run `pip install ".[{1}]"` in Crownsight's folder.</source>
      <translation>此任务需要 Crownsight 的“{0}”附加组件。请在插件设置中添加，或在 Crownsight 文件夹中运行 `pip install ".[{1}]"`。</translation>
    </message>
    <message>
      <source>{0} cannot be {1}. Give {2} to {3}.</source>
      <translation>{0} 不能为 {1}。请给出 {2} 至 {3}。</translation>
    </message>
    <message>
      <source>Scoring</source>
      <translation>正在评分</translation>
    </message>
    <message>
      <source>Reading points</source>
      <translation>正在读取点</translation>
    </message>
    <message>
      <source>The points span more than 200 km. Check their CRS, or run them in parts.</source>
      <translation>点的范围超过 200 千米。请检查坐标系，或分块运行。</translation>
    </message>
    <message>
      <source>Every point of {0} is withheld or classed as noise. Check its classes.</source>
      <translation>{0} 的所有点都被保留不用或归为噪声。请检查其分类。</translation>
    </message>
    <message>
      <source>{0} points are missing</source>
      <translation>缺少 {0} 个点</translation>
    </message>
    <message>
      <source>{0} holds no points. Give a LAS or LAZ file that does.</source>
      <translation>{0} 不含任何点。请指定含有点的 LAS 或 LAZ 文件。</translation>
    </message>
    <message>
      <source>The point clouds are in different CRSs. Run each set on its own, or reproject them first.</source>
      <translation>点云的坐标系不同。请分别运行，或先重投影。</translation>
    </message>
    <message>
      <source>{0} holds no .las or .laz file. Give the folder that has the point clouds.</source>
      <translation>{0} 中没有 .las 或 .laz 文件。请指定含有点云的文件夹。</translation>
    </message>
    <message>
      <source>Cannot read {0} as a point cloud ({1}). Check that the file is complete.</source>
      <translation>无法将 {0} 作为点云读取（{1}）。请检查文件是否完整。</translation>
    </message>
    <message>
      <source>--bands takes the red, green and blue of {0}: three numbers from 1 to {1}.</source>
      <translation>--bands 需要 {0} 的红、绿、蓝波段：1 至 {1} 之间的三个数字。</translation>
    </message>
    <message>
      <source>{0} has {1}, and trees are found in red, green and blue. Give a colour orthophoto; a height raster goes in --chm or --dsm.</source>
      <translation>{0} 有{1}，而检测树木需要红、绿、蓝波段。请指定彩色正射影像；高度栅格应放在 --chm 或 --dsm 中。</translation>
    </message>
    <message>
      <source>no bands</source>
      <translation>零个波段</translation>
    </message>
    <message>
      <source>one band</source>
      <translation>一个波段</translation>
    </message>
    <message>
      <source>two bands</source>
      <translation>两个波段</translation>
    </message>
    <message>
      <source>{0} does not say which of its {1} bands are red, green and blue. Name them with --bands, such as --bands 3,2,1.</source>
      <translation>{0} 未说明其 {1} 个波段中哪些是红、绿、蓝。请在 --bands 中指定，例如 3,2,1。</translation>
    </message>
    <message>
      <source>Mapping the cover</source>
      <translation>正在绘制郁闭度</translation>
    </message>
    <message>
      <source>{0} has no field '{1}'. Choose one of: {2}.</source>
      <translation>{0} 没有字段“{1}”。请从以下选择：{2}。</translation>
    </message>
    <message>
      <source>'{0}' in row {1} of the field '{2}' of {3} is not clearly a number. Write it without a unit or a thousands separator, and with a decimal point.</source>
      <translation>{3} 的字段“{2}”第 {1} 行的“{0}”不是明确的数字。请去掉单位和千位分隔符，并使用小数点。</translation>
    </message>
    <message>
      <source>Tracing the gaps</source>
      <translation>正在勾绘林窗</translation>
    </message>
    <message>
      <source>--gsd is a pixel's size in metres, at least {0}, such as 0.1 for 10 cm.</source>
      <translation>--gsd 是以米为单位的像素大小，至少为 {0}，例如 10 厘米写作 0.1。</translation>
    </message>
    <message>
      <source>{0} has no georeference. Give its pixel size in metres with --gsd.</source>
      <translation>{0} 没有地理参考。请用 --gsd 给出以米为单位的像素大小。</translation>
    </message>
    <message>
      <source>--gsd was not used: the georeference gives {0} m.</source>
      <translation>未使用 --gsd ：地理参考给出的是 {0} 米。</translation>
    </message>
    <message>
      <source>{0} has no CRS. Name it with --crs, or give the pixel size in metres with --gsd.</source>
      <translation>{0} 没有坐标系。请用 --crs 指定，或用 --gsd 给出以米为单位的像素大小。</translation>
    </message>
    <message>
      <source>The imagery has no CRS, so its map units were taken as metres. If they are not, give --crs or --gsd.</source>
      <translation>影像没有坐标系，因此其地图单位被视为米。如果不是，请给出 --crs 或 --gsd 。</translation>
    </message>
    <message>
      <source>The area is so large that hectares at its edge would be {0} off in this CRS. Run it in parts with --extent, or reproject it to a local CRS such as UTM.</source>
      <translation>区域过大，在此坐标系下其边缘的面积会偏差 {0}。请用 --extent 分块运行，或重投影到 UTM 等当地坐标系。</translation>
    </message>
    <message>
      <source>{0} is not a known CRS. Give a code such as EPSG:32633.</source>
      <translation>{0} 不是已知的坐标系。请给出 EPSG:32633 这样的代码。</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS</source>
      <translation>{0} 的坐标与其坐标系不符</translation>
    </message>
    <message>
      <source>{0}: they are not on the Earth. Name the right one with --crs.</source>
      <translation>{0}：它们不在地球上。请用 --crs 指定正确的坐标系。</translation>
    </message>
    <message>
      <source>{0}: its pixels would be {1} m. Name the right one with --crs.</source>
      <translation>{0}：其像素将为 {1} 米。请用 --crs 指定正确的坐标系。</translation>
    </message>
    <message>
      <source>{0} holds elevations ({1} to {2} m), not heights above ground. Pass it with --dsm, and a terrain model with --dtm if you have one.</source>
      <translation>{0} 是高程（{1} 至 {2} 米），而不是离地高度。请将其作为 --dsm ，如有地形模型请作为 --dtm 。</translation>
    </message>
    <message>
      <source>{0} reaches {1} m, and no tree does. If it holds elevations, pass it with --dsm. If it is in feet or centimetres, declare that as the band's unit or scale.</source>
      <translation>{0} 高达 {1} 米，没有树能这么高。如果它是高程，请作为 --dsm 。如果单位是英尺或厘米，请在波段的单位或比例中声明。</translation>
    </message>
    <message>
      <source>{0} have no ground in common under the image. Check their extents and CRSs.</source>
      <translation>{0} 在影像范围内没有重叠。请检查其范围和坐标系。</translation>
    </message>
    <message>
      <source>{0} do not fit together: their difference runs from {1} to {2} m, and no one shift brings bare ground to zero. Check that they are not swapped and share a unit and a vertical datum, or leave out --dtm to have the ground estimated.</source>
      <translation>{0} 不匹配：二者之差为 {1} 至 {2} 米，且无法通过平移使裸地归零。请检查二者是否颠倒、单位和高程基准是否一致，或去掉 --dtm 以估算地面。</translation>
    </message>
    <message>
      <source>Give either --chm, or --dsm with or without --dtm, but not both.</source>
      <translation>请给出 --chm ，或 --dsm （可附带 --dtm ），不能同时给出。</translation>
    </message>
    <message>
      <source>A terrain model has no trees in it. Give --dsm with --dtm, or a canopy height model as --chm.</source>
      <translation>地形模型中没有树木。请同时给出 --dsm 和 --dtm ，或给出 --chm 。</translation>
    </message>
    <message>
      <source>The canopy height model declares 0 as no-data. Those cells were taken as bare ground.</source>
      <translation>冠层高度模型将 0 声明为无数据。这些像元被视为裸地。</translation>
    </message>
    <message>
      <source>The DSM {0} and the DTM {1}</source>
      <translation>DSM {0} 与 DTM {1}</translation>
    </message>
    <message>
      <source>No bare ground shows in the DSM, so it could not be checked that the DTM shares its datum.</source>
      <translation>DSM 中看不到裸地，因此无法检查 DTM 的高程基准是否一致。</translation>
    </message>
    <message>
      <source>{0} m higher in the DSM</source>
      <translation>在 DSM 中高 {0} 米</translation>
    </message>
    <message>
      <source>{0} m lower in the DSM</source>
      <translation>在 DSM 中低 {0} 米</translation>
    </message>
    <message>
      <source>Bare ground lies {0} than in the DTM, as on different vertical datums. Heights were corrected so that it reads zero.</source>
      <translation>与 DTM 相比，裸地{0}，可能是高程基准不同。已校正高度，使裸地为零。</translation>
    </message>
    <message>
      <source>The ground was estimated from the DSM. Heights are left empty more than {0} m from any ground that shows in it; a terrain model (--dtm) would fill them in.</source>
      <translation>地面由 DSM 估算。距可见地面超过 {0} 米处的高度留空；地形模型 (--dtm) 可补全这些高度。</translation>
    </message>
    <message>
      <source>{0} misses the image: it has only no-data there. Give heights of the same place.</source>
      <translation>{0} 未覆盖影像：该处只有无数据值。请给出同一地点的高度。</translation>
    </message>
    <message>
      <source>{0} holds complex numbers. Give a colour orthophoto.</source>
      <translation>{0} 含有复数。请指定彩色正射影像。</translation>
    </message>
    <message>
      <source>The imagery does not name its bands, so 1, 2 and 3 were taken as red, green and blue (--bands).</source>
      <translation>影像未注明波段，因此将 1、2、3 视为红、绿、蓝 (--bands)。</translation>
    </message>
    <message>
      <source>{0} has no valid pixel with colour in it. Check its no-data settings and --bands.</source>
      <translation>{0} 没有带颜色的有效像素。请检查无数据设置和 --bands 。</translation>
    </message>
    <message>
      <source>Looking at the imagery</source>
      <translation>正在查看影像</translation>
    </message>
    <message>
      <source>Reading the canopy</source>
      <translation>正在读取冠层</translation>
    </message>
    <message>
      <source>{0} is not a canopy mask: it holds values other than 0, 1 and 255. Make one with `crownsight segment --mask`, or give --threshold for a canopy height model.</source>
      <translation>{0} 不是冠层掩膜：它含有 0、1、255 以外的值。请用 `crownsight segment --mask` 生成，或为冠层高度模型给出 --threshold 。</translation>
    </message>
    <message>
      <source>{0} has {1} bands, and a mask has one. Make it with `crownsight segment --mask`.</source>
      <translation>{0} 有 {1} 个波段，而掩膜只有一个。请用 `crownsight segment --mask` 生成。</translation>
    </message>
    <message>
      <source>The mask declares 0 as no-data, which would leave no open ground. It was read as open ground.</source>
      <translation>掩膜将 0 声明为无数据，这样就没有空地了。已将其读作空地。</translation>
    </message>
    <message>
      <source>Finding the tiles</source>
      <translation>正在查找图块</translation>
    </message>
    <message>
      <source>an empty list</source>
      <translation>空列表</translation>
    </message>
    <message>
      <source>There is no {0} in {1}. Give a raster file.</source>
      <translation>{1} 中没有 {0}。请指定栅格文件。</translation>
    </message>
    <message>
      <source>height raster</source>
      <translation>高度栅格</translation>
    </message>
    <message>
      <source>{0} holds no raster band. Leave it out.</source>
      <translation>{0} 不含栅格波段。请将其去掉。</translation>
    </message>
    <message>
      <source>{0} is rotated or has no georeference, so it cannot join other tiles. Run it alone.</source>
      <translation>{0} 经过旋转或没有地理参考，无法与其他图块拼接。请单独运行。</translation>
    </message>
    <message>
      <source>{0} and {1} have different CRSs. Reproject one, or run them apart.</source>
      <translation>{0} 与 {1} 的坐标系不同。请重投影其中之一，或分别运行。</translation>
    </message>
    <message>
      <source>{0} and {1} have different bands, types or units. Run them apart.</source>
      <translation>{0} 与 {1} 的波段、类型或单位不同。请分别运行。</translation>
    </message>
    <message>
      <source>Cannot read {0} as a raster ({1}). Check that the file is there and complete.</source>
      <translation>无法将 {0} 作为栅格读取（{1}）。请检查文件是否存在且完整。</translation>
    </message>
    <message>
      <source>{0} would be a GeoTIFF. Give it the extension .tif.</source>
      <translation>{0} 将是 GeoTIFF。请使用扩展名 .tif。</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room.</source>
      <translation>无法写入 {0}（{1}）。请检查磁盘空间。</translation>
    </message>
    <message>
      <source>{0} is a colour picture, not heights. Give the raster with the values themselves.</source>
      <translation>{0} 是彩色图片，不是高度。请指定含有实际数值的栅格。</translation>
    </message>
    <message>
      <source>{0} misses the image. Check that it shows the same place, and that its CRS is right.</source>
      <translation>{0} 未覆盖影像。请检查是否为同一地点，以及坐标系是否正确。</translation>
    </message>
    <message>
      <source>{0} has no georeference. Georeference it first.</source>
      <translation>{0} 没有地理参考。请先进行地理配准。</translation>
    </message>
    <message>
      <source>{0} has no georeference, so it cannot be laid on the image. Georeference it first.</source>
      <translation>{0} 没有地理参考，无法叠加到影像上。请先进行地理配准。</translation>
    </message>
    <message>
      <source>The coordinates of {0} do not fit its CRS. Assign the right one to it.</source>
      <translation>{0} 的坐标与其坐标系不符。请指定正确的坐标系。</translation>
    </message>
    <message>
      <source>{0} is a table without geometry. Give a layer of polygons or points.</source>
      <translation>{0} 是没有几何图形的表。请指定面图层或点图层。</translation>
    </message>
    <message>
      <source>The extension of {0} names no single vector format. Use .gpkg.</source>
      <translation>{0} 的扩展名不能确定矢量格式。请使用 .gpkg。</translation>
    </message>
    <message>
      <source>Cannot write {0} ({1}). Check its disk for room, or use .gpkg.</source>
      <translation>无法写入 {0}（{1}）。请检查磁盘空间，或使用 .gpkg。</translation>
    </message>
    <message>
      <source>Cannot read {0} as a vector layer ({1}). Save it again as a GeoPackage.</source>
      <translation>无法将 {0} 作为矢量图层读取（{1}）。请另存为 GeoPackage。</translation>
    </message>
    <message>
      <source>A layer's coordinates do not fit its CRS, {0} ({1}). Assign the right CRS and save it as a GeoPackage.</source>
      <translation>某图层的坐标与其坐标系 {0} 不符（{1}）。请指定正确的坐标系并另存为 GeoPackage。</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Zones are stand or plot polygons.</source>
      <translation>{0} 不含面要素。区域应为林分或样地的多边形。</translation>
    </message>
    <message>
      <source>No polygon of {0} touches the image. Check the layer and its CRS.</source>
      <translation>{0} 中没有多边形与影像相交。请检查图层及其坐标系。</translation>
    </message>
    <message>
      <source>Give reviewed plots from `crownsight check-plots` as --checks, or a crew's as --field-plots.</source>
      <translation>请在 --checks 中给出已审核的检查样地，或在 --field-plots 中给出外业样地。</translation>
    </message>
    <message>
      <source>--strata is for field plots. Check plots keep the strata that they were drawn in.</source>
      <translation>--strata 用于外业样地。检查样地沿用抽样时的分层。</translation>
    </message>
    <message>
      <source>That leaves nothing to measure. Review the plots, and save them.</source>
      <translation>因此没有可测量的内容。请审核样地并保存。</translation>
    </message>
    <message>
      <source>Writing the result</source>
      <translation>正在写入结果</translation>
    </message>
    <message>
      <source>{0} was drawn over other ground than the stands of {1}. Draw new check plots.</source>
      <translation>{0} 的抽样范围与 {1} 的林分不同。请重新抽取检查样地。</translation>
    </message>
    <message>
      <source>No proposed tree was rejected and none was added. Plots drawn blind, without the model's trees, are a harder test.</source>
      <translation>没有拒绝或添加任何候选树木。不显示模型结果的盲检样地是更严格的检验。</translation>
    </message>
    <message>
      <source>The count is corrected by the field plots alone, and not by the check plots.</source>
      <translation>株数仅依据外业样地校正，未使用检查样地。</translation>
    </message>
    <message>
      <source>{0} is a {1}, and only {2} adapts. Fine-tune it with `train`.</source>
      <translation>{0} 是 {1}，而只有 {2} 可以自适应。请用 `train` 微调。</translation>
    </message>
    <message>
      <source>No labels of another site were given, so the model adapted on these patches alone.</source>
      <translation>未提供其他地点的标注，因此模型仅依据这些区块进行了自适应。</translation>
    </message>
    <message>
      <source>target only</source>
      <translation>仅目标域</translation>
    </message>
    <message>
      <source>There is nothing to draw. Ask for some --plots or --points.</source>
      <translation>没有可抽取的内容。请设置 --plots 或 --points 。</translation>
    </message>
    <message>
      <source>Writing the plots</source>
      <translation>正在写入样地</translation>
    </message>
    <message>
      <source>The ground holds only {0} plots, so all of it is to be reviewed.</source>
      <translation>该区域只能容纳 {0} 块样地，因此需要全部审核。</translation>
    </message>
    <message>
      <source>--count-only gives one total for the whole image. Leave out -o, --zones and --extent.</source>
      <translation>--count-only 只给出整幅影像的总数。请去掉 -o、 --zones 和 --extent 。</translation>
    </message>
    <message>
      <source>Points are the peaks of the density raster. Name that too, with --output.</source>
      <translation>点是密度栅格的峰值。请同时用 --output 指定该栅格。</translation>
    </message>
    <message>
      <source>{0} does not use heights, so they had no effect on the count.</source>
      <translation>{0} 不使用高度，因此高度对计数没有影响。</translation>
    </message>
    <message>
      <source>The model is damaged: its density does not fit its card. Copy or train it again.</source>
      <translation>模型已损坏：其密度与模型卡不符。请重新复制或训练。</translation>
    </message>
    <message>
      <source>trees per cell</source>
      <translation>每像元株数</translation>
    </message>
    <message>
      <source>{0} has no valid pixel. Check its no-data settings.</source>
      <translation>{0} 没有有效像素。请检查无数据设置。</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees, and would miss seedlings. Mark the seedlings in a few patches of your imagery, train on them (`crownsight train --model asfyolo --data LABELS -o seedlings.onnx`), and choose that model.</source>
      <translation>{0} 是用于成年树木的模型，会漏掉幼苗。请在影像的几个区块中标注幼苗，用其训练，然后选择该模型。</translation>
    </message>
    <message>
      <source>{0} learnt crowns from {1} m across, and misses smaller ones.</source>
      <translation>{0} 学习的是冠幅 {1} 米以上的树冠，会漏掉更小的树冠。</translation>
    </message>
    <message>
      <source>{0} It does not find seedlings.</source>
      <translation>{0}它不能检测幼苗。</translation>
    </message>
    <message>
      <source>{0} learnt with heights. Without them it may take weeds for seedlings.</source>
      <translation>{0} 训练时使用了高度。没有高度时可能把杂草当作幼苗。</translation>
    </message>
    <message>
      <source>The view is so wide that only its centre is prepared. Zoom in to outline crowns.</source>
      <translation>视图过大，只准备了中心部分。请放大后勾绘树冠。</translation>
    </message>
    <message>
      <source>No ground is marked as reviewed, so there is nothing to score. Review a patch first.</source>
      <translation>没有区域被标记为已审核，因此无法评分。请先审核一个区块。</translation>
    </message>
    <message>
      <source>{0} has no reviewed area outside check plots. Mark some ground as reviewed, and save.</source>
      <translation>{0} 在检查样地之外没有已审核区域。请将一些区域标记为已审核并保存。</translation>
    </message>
    <message>
      <source>Exporting images</source>
      <translation>正在导出图像</translation>
    </message>
    <message>
      <source>{0} plain points were exported as boxes of {1} m.</source>
      <translation>{0} 个普通点已导出为 {1} 米的方框。</translation>
    </message>
    <message>
      <source>{0} would be a ZIP archive. Give it the extension .zip.</source>
      <translation>{0} 将是 ZIP 压缩包。请使用扩展名 .zip。</translation>
    </message>
    <message>
      <source>There is no format '{0}'. Choose one of {1}.</source>
      <translation>没有格式“{0}”。请从 {1} 中选择。</translation>
    </message>
    <message>
      <source>Give a tile size of {0} to {1} pixels.</source>
      <translation>请给出 {0} 至 {1} 像素的图块大小。</translation>
    </message>
    <message>
      <source>Give a point size above 0 and up to 100 metres.</source>
      <translation>请给出大于 0 且不超过 100 米的点大小。</translation>
    </message>
    <message>
      <source>The resolution must be between {0} and {1} m.</source>
      <translation>分辨率必须在 {0} 至 {1} 米之间。</translation>
    </message>
    <message>
      <source>Give either --dsm, with --dtm if you have one, or --points.</source>
      <translation>请给出 --dsm （如有可附带 --dtm ），或 --points 。</translation>
    </message>
    <message>
      <source>The ground was estimated where the points have no ground class. Heights are empty far from it.</source>
      <translation>在没有地面分类的位置估算了地面。远离地面处的高度为空。</translation>
    </message>
    <message>
      <source>The points declare no CRS, so they were taken as metres and the result has none. Set it with --crs.</source>
      <translation>点未声明坐标系，因此按米处理，结果也没有坐标系。请用 --crs 设置。</translation>
    </message>
    <message>
      <source>Measuring heights</source>
      <translation>正在测量高度</translation>
    </message>
    <message>
      <source>No ground shows anywhere in the input, so heights above it cannot be known. Use a DSM with a terrain model (--dtm), or a point cloud with a ground class.</source>
      <translation>输入中看不到任何地面，因此无法得知离地高度。请使用 DSM 加地形模型 (--dtm)，或带地面分类的点云。</translation>
    </message>
    <message>
      <source>{0} is a file. An inventory is a folder: give it another name.</source>
      <translation>{0} 是文件。调查结果是文件夹：请换一个名称。</translation>
    </message>
    <message>
      <source>--minutes must be more than zero, and at most {0}.</source>
      <translation>--minutes 必须大于零且不超过 {0}。</translation>
    </message>
    <message>
      <source>--seed must not be negative.</source>
      <translation>--seed 不能为负数。</translation>
    </message>
    <message>
      <source>{0} is not one of your own models. Yours are: {1}.</source>
      <translation>{0} 不是您自己的模型。您的模型有：{1}。</translation>
    </message>
    <message>
      <source>none yet</source>
      <translation>暂无</translation>
    </message>
    <message>
      <source>{0} cannot name a model. Use up to 80 letters, digits, spaces and dashes.</source>
      <translation>{0} 不能作为模型名称。请使用最多 80 个字母、数字、空格和连字符。</translation>
    </message>
    <message>
      <source>{0} is the name of a shipped model. Give yours another name.</source>
      <translation>{0} 是自带模型的名称。请为您的模型另取名称。</translation>
    </message>
    <message>
      <source>You have a model named {0}. Choose another name, or pass --overwrite.</source>
      <translation>您已有名为 {0} 的模型。请换一个名称。</translation>
    </message>
    <message>
      <source>Cannot rename {0}: {1}. Close the programs that use it.</source>
      <translation>无法重命名 {0}：{1}。请关闭正在使用它的程序。</translation>
    </message>
    <message>
      <source>Cannot remove {0}: {1}. Close the programs that use it.</source>
      <translation>无法删除 {0}：{1}。请关闭正在使用它的程序。</translation>
    </message>
    <message>
      <source>That is outside the image. Click a crown on the image, or drag a box around one.</source>
      <translation>该位置在影像之外。请点击影像上的树冠，或拖出方框将其框住。</translation>
    </message>
    <message>
      <source>The trees can come from only one of --detector, --text and --prompts. Choose one.</source>
      <translation>树木只能来自 --detector 、 --text 和 --prompts 之一。请选择一个。</translation>
    </message>
    <message>
      <source>The box and text thresholds are scores. Give values above 0 and at most 1.</source>
      <translation>方框和文本阈值是置信度。请给出大于 0 且不超过 1 的值。</translation>
    </message>
    <message>
      <source>No crown fits between --min-area and --max-area. Give square metres, the smaller one first.</source>
      <translation>没有树冠介于 --min-area 与 --max-area 之间。请以平方米给出，较小值在前。</translation>
    </message>
    <message>
      <source>The crown width is in metres. Give a value above 0.</source>
      <translation>冠幅以米为单位。请给出大于 0 的值。</translation>
    </message>
    <message>
      <source>No new crown was found in the area.</source>
      <translation>该区域内未发现新的树冠。</translation>
    </message>
    <message>
      <source>Say what was planted in one way: --spacing, --planted or --planted-field. For natural regeneration, give only --replant-below.</source>
      <translation>请用一种方式说明造林情况： --spacing 、 --planted 或 --planted-field 。天然更新只需给出 --replant-below 。</translation>
    </message>
    <message>
      <source>{0} holds no polygons. Give the planted stands.</source>
      <translation>{0} 不含面要素。请指定已造林的林分。</translation>
    </message>
    <message>
      <source>No seedling of {0} is in a stand of {1}. Check both layers and their CRS.</source>
      <translation>{0} 中没有幼苗位于 {1} 的林分内。请检查两个图层及其坐标系。</translation>
    </message>
    <message>
      <source>The stands' coordinates do not fit their CRS. Assign the right CRS.</source>
      <translation>林分的坐标与其坐标系不符。请指定正确的坐标系。</translation>
    </message>
    <message>
      <source>The layers have no CRS. Assign one, or give the metres in one map unit with --gsd.</source>
      <translation>图层没有坐标系。请指定坐标系，或用 --gsd 给出每个地图单位的米数。</translation>
    </message>
    <message>
      <source>No stand touches {0}. Check the stands and their CRS.</source>
      <translation>没有林分与 {0} 相交。请检查林分及其坐标系。</translation>
    </message>
    <message>
      <source>{0} has no seedling of the class '{1}'. Its classes are: {2}.</source>
      <translation>{0} 中没有类别为“{1}”的幼苗。其类别有：{2}。</translation>
    </message>
    <message>
      <source>{0} seedlings do not count, by their class: {1}.</source>
      <translation>{0} 株幼苗因其类别而不计入：{1}。</translation>
    </message>
    <message>
      <source>{0} is a model for grown trees. The seedlings that it missed look like failures here: for a young plantation, use `crownsight detect --target seedlings` with a model trained on yours.</source>
      <translation>{0} 是用于成年树木的模型。它漏掉的幼苗在此会被当作缺株：对幼林请使用以您的幼苗训练的模型检测幼苗。</translation>
    </message>
    <message>
      <source>Stands without ground to survey</source>
      <translation>没有可调查面积的林分</translation>
    </message>
    <message>
      <source>Stands without a planted density</source>
      <translation>没有造林密度的林分</translation>
    </message>
    <message>
      <source>Stands without any seedling, perhaps outside the imagery (--image leaves those out)</source>
      <translation>没有任何幼苗的林分，可能在影像之外 (--image 可将其排除)</translation>
    </message>
    <message>
      <source>Stands with over 5% more seedlings than were planted, such as natural ones</source>
      <translation>幼苗数比栽植数多 5% 以上的林分，例如有天然幼苗</translation>
    </message>
    <message>
      <source>{0}: {1} of {2}.</source>
      <translation>{0}：{2} 个中的 {1} 个。</translation>
    </message>
    <message>
      <source>Some stands overlap, so the totals count their shared ground twice.</source>
      <translation>部分林分相互重叠，因此合计中重叠部分被计算了两次。</translation>
    </message>
    <message>
      <source>{0} would be a web page. Give it the extension .html, and print it to get a PDF.</source>
      <translation>{0} 将是网页。请使用扩展名 .html，打印即可得到 PDF。</translation>
    </message>
    <message>
      <source>Reading the inventory</source>
      <translation>正在读取调查结果</translation>
    </message>
    <message>
      <source>The trees were corrected after the table was made. Recompute it (stand-table), and give it as --table.</source>
      <translation>生成表格后树木又被修正过。请重新计算表格，并在 --table 中给出。</translation>
    </message>
    <message>
      <source>No polygon or point of {0} lies on the image. Check the layer and its CRS.</source>
      <translation>{0} 中没有面或点位于影像上。请检查图层及其坐标系。</translation>
    </message>
    <message>
      <source>{0} features are not polygons or points on the image, and were left out.</source>
      <translation>{0} 个要素不是影像上的面或点，已被忽略。</translation>
    </message>
    <message>
      <source>Imagery by the National Ecological Observatory Network; labels by Weinstein et al., from DeepForest.</source>
      <translation>影像来自 National Ecological Observatory Network；标注来自 Weinstein 等人的 DeepForest。</translation>
    </message>
    <message>
      <source>Downloading the sample</source>
      <translation>正在下载示例</translation>
    </message>
    <message>
      <source>The sample could not be downloaded ({0}). Check your connection and proxy.</source>
      <translation>无法下载示例（{0}）。请检查网络连接和代理。</translation>
    </message>
    <message>
      <source>The download is not the real {0}. Check which package index pip uses.</source>
      <translation>下载的不是真正的 {0}。请检查 pip 使用的软件包索引。</translation>
    </message>
    <message>
      <source>--zones-out needs polygons to report on. Give them as --zones.</source>
      <translation>--zones-out 需要多边形。请在 --zones 中给出。</translation>
    </message>
    <message>
      <source>Name the file for the zones' figures with --zones-out.</source>
      <translation>请用 --zones-out 指定保存各区域数据的文件。</translation>
    </message>
    <message>
      <source>--min-height had no effect, because there are no heights. Give --chm or --dsm.</source>
      <translation>由于没有高度， --min-height 未起作用。请给出 --chm 或 --dsm 。</translation>
    </message>
    <message>
      <source>Trees without height_m were left without a height. {0}</source>
      <translation>没有 height_m 的树木仍无高度。{0}</translation>
    </message>
    <message>
      <source>{0} would be a GeoPackage. Give it the extension .gpkg.</source>
      <translation>{0} 将是 GeoPackage。请使用扩展名 .gpkg。</translation>
    </message>
    <message>
      <source>{0} is not a Crownsight annotation file. Make one with preannotate or review.</source>
      <translation>{0} 不是 Crownsight 标注文件。请用 preannotate 或 review 生成。</translation>
    </message>
    <message>
      <source>The table '{0}' of {1} is damaged or lacks a field. Restore the file from a backup.</source>
      <translation>{1} 的表“{0}”已损坏或缺少字段。请从备份恢复该文件。</translation>
    </message>
    <message>
      <source>At {0} m, at most {1} ha of reviewed ground fit in memory. Use a part.</source>
      <translation>在 {0} 米分辨率下，内存最多容纳 {1} 公顷已审核区域。请只用一部分。</translation>
    </message>
    <message>
      <source>Reading the labels</source>
      <translation>正在读取标注</translation>
    </message>
    <message>
      <source>{0} holds no image with labels. Put NAME.geojson or NAME.xml beside each NAME.tif.</source>
      <translation>{0} 中没有带标注的图像。请在每个 NAME.tif 旁放置 NAME.geojson 或 NAME.xml。</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0} ({1}). Export them again.</source>
      <translation>无法读取 {0} 中的标注（{1}）。请重新导出。</translation>
    </message>
    <message>
      <source>{0} is not UTF-8 text. Save it as CSV UTF-8.</source>
      <translation>{0} 不是 UTF-8 文本。请另存为 CSV UTF-8。</translation>
    </message>
    <message>
      <source>Cannot read the labels in {0}: {1}.</source>
      <translation>无法读取 {0} 中的标注：{1}。</translation>
    </message>
    <message>
      <source>line {0} needs a plain number in each of {1}</source>
      <translation>第 {0} 行的 {1} 均须为普通数字</translation>
    </message>
    <message>
      <source>None of the labels of {0} is a point or polygon on its image. Check their CRS.</source>
      <translation>{0} 的标注中没有位于其影像上的点或面。请检查坐标系。</translation>
    </message>
    <message>
      <source>{0} does not exist. Give an annotation file, a layer of trees or a folder.</source>
      <translation>{0} 不存在。请指定标注文件、树木图层或文件夹。</translation>
    </message>
    <message>
      <source>{0} is not an annotation file, so it needs --image, and --reviewed with the polygons inside which every tree is labelled.</source>
      <translation>{0} 不是标注文件，因此需要 --image ，并在 --reviewed 中给出所有树木均已标注的多边形。</translation>
    </message>
    <message>
      <source>{0} was drawn on {1}, which is not there. Put {2} in {3}.</source>
      <translation>{0} 绘制于 {1}，但该文件已不在原处。请将 {2} 放入 {3}。</translation>
    </message>
    <message>
      <source>{0} is also an input or another output. Choose another name for the output.</source>
      <translation>{0} 同时是输入或另一个输出。请为输出换一个名称。</translation>
    </message>
    <message>
      <source>Cannot write {0}: {1}. Choose another name or folder.</source>
      <translation>无法写入 {0}：{1}。请换一个名称或文件夹。</translation>
    </message>
    <message>
      <source>Cannot save the output ({0}). Check its disk.</source>
      <translation>无法保存输出（{0}）。请检查磁盘。</translation>
    </message>
    <message>
      <source>The output's disk is full. Free some space, or choose another disk.</source>
      <translation>输出所在磁盘已满。请释放空间或选择其他磁盘。</translation>
    </message>
    <message>
      <source>{0} is a folder. Give the output a file name.</source>
      <translation>{0} 是文件夹。请为输出指定文件名。</translation>
    </message>
    <message>
      <source>{0} exists. Choose another name, or pass --overwrite to replace it.</source>
      <translation>{0} 已存在。请换一个名称。</translation>
    </message>
    <message>
      <source>{0} is locked or read-only. Close it in other programs, or choose another name.</source>
      <translation>{0} 已被锁定或为只读。请在其他程序中关闭它，或换一个名称。</translation>
    </message>
    <message>
      <source>There is no room for {0} on its disk. Free some space, or choose another disk.</source>
      <translation>磁盘上没有空间存放 {0}。请释放空间或选择其他磁盘。</translation>
    </message>
    <message>
      <source>Some prompts are not polygons or points on the image, and were left out.</source>
      <translation>部分提示不是影像上的面或点，已被忽略。</translation>
    </message>
    <message>
      <source>{0} has no valid pixel in the area. Check its no-data settings.</source>
      <translation>{0} 在该区域内没有有效像素。请检查无数据设置。</translation>
    </message>
    <message>
      <source>Give a folder with the config.json and model.safetensors of {0}.</source>
      <translation>请指定含有 {0} 的 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
      <source>{0} does not hold {1}. {2}</source>
      <translation>{0} 不含 {1}。{2}</translation>
    </message>
    <message>
      <source>Cannot load {0} from {1} ({2}). {3}</source>
      <translation>无法从 {1} 加载 {0}（{2}）。{3}</translation>
    </message>
    <message>
      <source>{0} lacks some weights of {1}, such as {2}. {3}</source>
      <translation>{0} 缺少 {1} 的部分权重，例如 {2}。{3}</translation>
    </message>
    <message>
      <source>{0} is not a complete checkpoint of SAM ViT-B, L or H that holds only tensors. Download Meta's sam_vit_*.pth again, or give a SAM's name or folder.</source>
      <translation>{0} 不是仅含张量的完整 SAM ViT-B、L 或 H 检查点。请重新下载 Meta 的 sam_vit_*.pth，或给出 SAM 的名称或文件夹。</translation>
    </message>
    <message>
      <source>{0} failed with exit code {1}: {2}</source>
      <translation>{0} 失败，退出码为 {1}：{2}</translation>
    </message>
    <message>
      <source>The text names nothing to look for. Give a phrase such as "tree".</source>
      <translation>文本未说明要查找什么。请给出 "tree" 这样的词语。</translation>
    </message>
    <message>
      <source>{0} lacks {1}'s processor or tokenizer. Copy the whole folder.</source>
      <translation>{0} 缺少 {1} 的处理器或分词器。请复制整个文件夹。</translation>
    </message>
    <message>
      <source>The text is longer than {0}'s {1} tokens. Shorten it.</source>
      <translation>文本超过了 {0} 的 {1} 个词元上限。请缩短。</translation>
    </message>
    <message>
      <source>{0} knows no word of "{1}". Give the text in English.</source>
      <translation>{0} 不认识 "{1}" 中的任何词。请使用英文文本。</translation>
    </message>
    <message>
      <source>Outlining crowns</source>
      <translation>正在勾绘树冠</translation>
    </message>
    <message>
      <source>The graphs in {0} are damaged, or Crownsight did not export them. Delete that folder to have them made again, or choose another SAM.</source>
      <translation>{0} 中的计算图已损坏，或不是由 Crownsight 导出的。请删除该文件夹以重新生成，或选择其他 SAM。</translation>
    </message>
    <message>
      <source>use --device cpu</source>
      <translation>将 --device 设为 CPU</translation>
    </message>
    <message>
      <source>SAM failed on {0} ({1}). Free some memory, or {2}.</source>
      <translation>SAM 在 {0} 上出错（{1}）。请释放内存，或{2}。</translation>
    </message>
    <message>
      <source>The area is too large: one job proposes crowns for up to {0} ha. Choose a part with --extent, or outline a whole forest with `segment`.</source>
      <translation>区域过大：一次任务最多为 {0} 公顷生成候选树冠。请用 --extent 选择一部分，或用 `segment` 勾绘整片森林。</translation>
    </message>
    <message>
      <source>There is no SAM {0}. Give a folder, a checkpoint or one of: {1}.</source>
      <translation>没有 SAM {0}。请给出文件夹、检查点或以下之一：{1}。</translation>
    </message>
    <message>
      <source>Check the connection, or give --sam a folder with its config.json and model.safetensors.</source>
      <translation>请检查网络连接，或在 --sam 中给出含有 config.json 和 model.safetensors 的文件夹。</translation>
    </message>
    <message>
      <source>Preparing {0}, which is needed only once</source>
      <translation>正在准备 {0}，只需一次</translation>
    </message>
    <message>
      <source>Use Crownsight's own detector with --detector asfyolo, or give --grounding-dino a folder with its files.</source>
      <translation>请使用 Crownsight 自带的检测器 asfyolo，或在 --grounding-dino 中给出含有其文件的文件夹。</translation>
    </message>
    <message>
      <source>{0} is not a folder. {1}</source>
      <translation>{0} 不是文件夹。{1}</translation>
    </message>
    <message>
      <source>Downloading {0} ({1} MB)</source>
      <translation>正在下载 {0}（{1} MB）</translation>
    </message>
    <message>
      <source>Cannot download {0} from Hugging Face ({1}). {2}</source>
      <translation>无法从 Hugging Face 下载 {0}（{1}）。{2}</translation>
    </message>
    <message>
      <source>{0} has lost its column {1}. Make the table again with `crownsight stand-table`.</source>
      <translation>{0} 缺少列 {1}。请重新计算林分表。</translation>
    </message>
    <message>
      <source>Cannot read {0} as a result of `crownsight accuracy`. Run that again.</source>
      <translation>无法将 {0} 作为 `crownsight accuracy` 的结果读取。请重新运行。</translation>
    </message>
    <message>
      <source>{0} is the check of another inventory. Run `crownsight accuracy` again to have it in the report.</source>
      <translation>{0} 是另一次调查的检查结果。请重新运行 `crownsight accuracy` 以将其写入报告。</translation>
    </message>
    <message>
      <source>{0} is not this stand table with equations. Work them out on this table again.</source>
      <translation>{0} 不是此林分表加方程的结果。请在此表上重新计算。</translation>
    </message>
    <message>
      <source>{0} is not a GeoPackage from `crownsight stand-table`. Make one with that.</source>
      <translation>{0} 不是 `crownsight stand-table` 生成的 GeoPackage。请用它生成一个。</translation>
    </message>
    <message>
      <source>{0} was made from another inventory than {1}. Give that one.</source>
      <translation>{0} 来自 {1} 以外的另一次调查。请指定那一次。</translation>
    </message>
    <message>
      <source>The map has no orthophoto. {0}</source>
      <translation>地图中没有正射影像。{0}</translation>
    </message>
    <message>
      <source>Map of the stands</source>
      <translation>林分图</translation>
    </message>
    <message>
      <source>Single tree</source>
      <translation>单木</translation>
    </message>
    <message>
      <source>{0} no longer covers the stands.</source>
      <translation>{0} 已不再覆盖这些林分。</translation>
    </message>
    <message>
      <source>Drawing the map</source>
      <translation>正在绘制地图</translation>
    </message>
    <message>
      <source>{0} would be a spreadsheet. Give it the extension .xlsx or .csv.</source>
      <translation>{0} 将是电子表格。请使用扩展名 .xlsx 或 .csv。</translation>
    </message>
    <message>
      <source>no imagery</source>
      <translation>没有影像</translation>
    </message>
    <message>
      <source>imagery on less than 95% of the net area</source>
      <translation>影像覆盖不足净面积 95%</translation>
    </message>
    <message>
      <source>detection and density counts that differ by more than a fifth</source>
      <translation>单木计数与密度计数相差五分之一以上</translation>
    </message>
    <message>
      <source>more trees a hectare than any plot that the model was trained on</source>
      <translation>每公顷株数超过模型所有训练样地</translation>
    </message>
    <message>
      <source>imagery unlike what the model was trained on</source>
      <translation>影像与模型训练影像不同</translation>
    </message>
    <message>
      <source>heights that do not match the imagery</source>
      <translation>高度与影像不符</translation>
    </message>
    <message>
      <source>Stands with {0}: {1} of {2} ({3}).</source>
      <translation>{0}的林分：{2} 个中的 {1} 个（{3}）。</translation>
    </message>
    <message>
      <source>Summing by stand</source>
      <translation>正在按林分汇总</translation>
    </message>
    <message>
      <source>the inventory's detector</source>
      <translation>调查所用检测器</translation>
    </message>
    <message>
      <source>{0} lacks {1}. Put it back, or run the inventory again.</source>
      <translation>{0} 缺少 {1}。请将其放回，或重新运行调查。</translation>
    </message>
    <message>
      <source>{0} has no {1}. Give the folder that `crownsight inventory` wrote.</source>
      <translation>{0} 中没有 {1}。请指定林分调查生成的文件夹。</translation>
    </message>
    <message>
      <source>{0} is damaged, or is from another version. Run the inventory again.</source>
      <translation>{0} 已损坏或来自其他版本。请重新运行调查。</translation>
    </message>
    <message>
      <source>{0} holds lines or points, which have no area to exclude. Buffer them into polygons.</source>
      <translation>{0} 含有线或点，没有可排除的面积。请将其缓冲为多边形。</translation>
    </message>
    <message>
      <source>Reading the trees</source>
      <translation>正在读取树木</translation>
    </message>
    <message>
      <source>No tree of {0} lies on the inventory's imagery. Check the layer and its CRS.</source>
      <translation>{0} 中没有树木位于调查影像上。请检查图层及其坐标系。</translation>
    </message>
    <message>
      <source>The field {0} of {1} holds text. Make it a number field, in metres.</source>
      <translation>{1} 的字段 {0} 含有文本。请改为以米为单位的数值字段。</translation>
    </message>
    <message>
      <source>check plots</source>
      <translation>检查样地</translation>
    </message>
    <message>
      <source>No field plot lies in an imaged stand. Check their coordinates, and name their CRS (--crs).</source>
      <translation>没有外业样地位于有影像的林分内。请检查其坐标并指定坐标系 (--crs)。</translation>
    </message>
    <message>
      <source>Field plots outside the stands or partly off the imagery do not count: {0}.</source>
      <translation>位于林分之外或部分超出影像的外业样地不计入：{0}。</translation>
    </message>
    <message>
      <source>field plots</source>
      <translation>外业样地</translation>
    </message>
    <message>
      <source>cover points</source>
      <translation>郁闭度样点</translation>
    </message>
    <message>
      <source>With fewer than {0} plots, the interval is only a rough guide.</source>
      <translation>样地少于 {0} 块时，区间仅供粗略参考。</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are on ground used in training, and do not count.</source>
      <translation>{1} 个{2}中有 {0} 个位于训练所用区域，不计入。</translation>
    </message>
    <message>
      <source>{0} of {1} {2} are not finished, and do not count.</source>
      <translation>{1} 个{2}中有 {0} 个尚未完成，不计入。</translation>
    </message>
    <message>
      <source>The {0} give no estimate: each stratum needs {1}, and these have fewer: {2}. Finish more, or use fewer strata.</source>
      <translation>{0}无法给出估计：每层需要 {1} 个，以下各层不足：{2}。请多完成一些，或减少分层。</translation>
    </message>
    <message>
      <source>All the ground was used in training, so none is left to check. Check other imagery.</source>
      <translation>全部区域都已用于训练，没有可检查的部分。请检查其他影像。</translation>
    </message>
    <message>
      <source>{0} holds no random draw. Patches that you or a model's doubt chose cannot measure accuracy: draw plots with `crownsight check-plots`, and review those.</source>
      <translation>{0} 不含随机抽样。由您或按模型不确定度选出的区块不能衡量精度：请抽取检查样地并审核。</translation>
    </message>
    <message>
      <source>{0} has no field '{1}' (it has {2}). {3}</source>
      <translation>{0} 没有字段“{1}”（现有 {2}）。{3}</translation>
    </message>
    <message>
      <source>Name the field of counts with --count-field.</source>
      <translation>请用 --count-field 指定株数字段。</translation>
    </message>
    <message>
      <source>Give each plot's centre as x and y.</source>
      <translation>请以 x 和 y 给出每块样地的中心。</translation>
    </message>
    <message>
      <source>Add it, or give one for all plots with --radius.</source>
      <translation>请添加该字段，或用 --radius 为所有样地给出一个值。</translation>
    </message>
    <message>
      <source>The field '{0}' of {1} may be in feet or metres. Name it radius_ft or radius_m.</source>
      <translation>{1} 的字段“{0}”可能以英尺或米为单位。请命名为 radius_ft 或 radius_m。</translation>
    </message>
    <message>
      <source>has no centre</source>
      <translation>没有中心</translation>
    </message>
    <message>
      <source>has no count of 0 or more. Write 0 for a plot without trees</source>
      <translation>没有大于等于 0 的株数。无树样地请写 0</translation>
    </message>
    <message>
      <source>has no radius from {0} to {1} m</source>
      <translation>没有 {0} 至 {1} 米的半径</translation>
    </message>
    <message>
      <source>In {0}, the row of plot “{1}” {2}. Correct it, or remove it.</source>
      <translation>{0} 中样地“{1}”所在的行{2}。请更正或删除该行。</translation>
    </message>
    <message>
      <source>Several rows of {0} have the same centre. Give one row a plot, with all its trees.</source>
      <translation>{0} 中有多行的中心相同。请每块样地一行，并给出其全部株数。</translation>
    </message>
    <message>
      <source>Cannot read {0} ({1}). Save it as CSV UTF-8, or as a GeoPackage.</source>
      <translation>无法读取 {0}（{1}）。请另存为 CSV UTF-8 或 GeoPackage。</translation>
    </message>
    <message>
      <source>A row of {0} is longer than its header. Use decimal points, or separate by semicolons.</source>
      <translation>{0} 的某一行比表头长。请使用小数点，或用分号分隔。</translation>
    </message>
    <message>
      <source>Tracing the ground</source>
      <translation>正在勾绘范围</translation>
    </message>
    <message>
      <source>{0} was edited, and a check is of the model's own result. Run the inventory again into another folder, and give that.</source>
      <translation>{0} 已被编辑，而检查针对的是模型自身的结果。请在另一个文件夹中重新运行调查，并指定该文件夹。</translation>
    </message>
    <message>
      <source>The area holds more than {0} plots of that size. Give a larger --side.</source>
      <translation>该区域可容纳超过 {0} 块该大小的样地。请增大 --side 。</translation>
    </message>
    <message>
      <source>Each stratum needs {0}, so {1} must be at least {2}. Ask for that many, or stratify by a field with fewer values.</source>
      <translation>每层需要 {0} 个，因此 {1} 至少应为 {2}。请设置为该数量，或按取值更少的字段分层。</translation>
    </message>
    <message>
      <source>sq ft</source>
      <translation>平方英尺</translation>
    </message>
    <message>
      <source>an acre</source>
      <translation>每英亩</translation>
    </message>
    <message>
      <source>The planted density</source>
      <translation>造林密度</translation>
    </message>
    <message>
      <source>--spacing is one distance, or two such as 3,2.</source>
      <translation>--spacing 是一个距离，或两个距离，例如 3,2。</translation>
    </message>
    <message>
      <source>The model counted {0} trees. Corrected by {1} {2}, there are {3} (95% interval {4} to {5}).</source>
      <translation>模型计得 {0} 株。经 {1} 块{2}校正后为 {3} 株（95% 区间 {4} 至 {5}）。</translation>
    </message>
    <message>
      <source>{0} too high</source>
      <translation>偏高 {0}</translation>
    </message>
    <message>
      <source>{0} too low</source>
      <translation>偏低 {0}</translation>
    </message>
    <message>
      <source>The model's count is {0}.</source>
      <translation>模型的计数{0}。</translation>
    </message>
    <message>
      <source>The model's count is {0}, which chance alone could explain.</source>
      <translation>模型的计数{0}，这可能只是偶然。</translation>
    </message>
    <message>
      <source>On a plot of {0} trees, it is off by {1} on average.</source>
      <translation>在 {0} 株的样地上，平均误差为 {1} 株。</translation>
    </message>
    <message>
      <source>The corrected total is of the trees that the crew counted, which may include some hidden from above. It holds if the plots were placed at random or on a grid.</source>
      <translation>校正后的总数指外业人员所数的树木，可能包括从上方看不见的树。样地须为随机或按网格布设。</translation>
    </message>
    <message>
      <source>The model mapped {0} canopy cover, and agrees with {1} of {2} random points. Corrected by them, the cover is {3} (95% interval {4} to {5}).</source>
      <translation>模型绘得郁闭度 {0}，与 {2} 个随机样点中的 {1} 一致。校正后郁闭度为 {3}（95% 区间 {4} 至 {5}）。</translation>
    </message>
    <message>
      <source>Spacing the seedlings</source>
      <translation>正在检查幼苗间距</translation>
    </message>
    <message>
      <source>No stand of {0} has imagery, so there is nothing to check.</source>
      <translation>{0} 中没有林分有影像，因此没有可检查的内容。</translation>
    </message>
    <message>
      <source>On held-out ground the {0} is {1}. No earlier model compares.</source>
      <translation>在留出区域上，{0} 为 {1}。没有可比较的先前模型。</translation>
    </message>
    <message>
      <source>The new model is better.</source>
      <translation>新模型更好。</translation>
    </message>
    <message>
      <source>The new model is not better: keep {0}, or review more.</source>
      <translation>新模型并未更好：请保留 {0}，或审核更多区域。</translation>
    </message>
    <message>
      <source>On held-out ground the {0} went from {1} to {2}. {3}</source>
      <translation>在留出区域上，{0} 从 {1} 变为 {2}。{3}</translation>
    </message>
    <message>
      <source>The weights in {0} do not fit a {1}. Start from another model.</source>
      <translation>{0} 中的权重不适用于 {1}。请从其他模型开始。</translation>
    </message>
    <message>
      <source>Only {0} of the exported '{1}' agrees with PyTorch.</source>
      <translation>导出的“{1}”只有 {0} 与 PyTorch 一致。</translation>
    </message>
    <message>
      <source>ImageNet weights</source>
      <translation>ImageNet 权重</translation>
    </message>
    <message>
      <source>Exporting the model</source>
      <translation>正在导出模型</translation>
    </message>
    <message>
      <source>The starting model was trained on all of this ground, which leaves none to compare on. Review another patch, or start from a shipped model.</source>
      <translation>起始模型已用这些区域全部训练过，没有可供比较的区域。请再审核一个区块，或从自带模型开始。</translation>
    </message>
    <message>
      <source>All the trees stand in one spot, which leaves none to validate on. Review a second patch.</source>
      <translation>所有树木都在同一处，没有可供验证的区域。请再审核一个区块。</translation>
    </message>
    <message>
      <source>the user's own labels</source>
      <translation>用户自己的标注</translation>
    </message>
    <message>
      <source>Training</source>
      <translation>正在训练</translation>
    </message>
    <message>
      <source>Training diverged. Check the labels and heights, or start from another model.</source>
      <translation>训练发散。请检查标注和高度，或从其他模型开始。</translation>
    </message>
    <message>
      <source>The reviewed areas hold {0} trees, and training needs at least {1}. Label {2} more, and mark their ground as reviewed.</source>
      <translation>已审核区域中有 {0} 株树，而训练至少需要 {1} 株。请再标注 {2} 株，并将其区域标记为已审核。</translation>
    </message>
    <message>
      <source>The labels of the other site hold no tree on reviewed ground. Leave out --source.</source>
      <translation>其他地点的标注在已审核区域内没有树木。请去掉 --source 。</translation>
    </message>
    <message>
      <source>The labels have {0} classes, more than {1}. Check their class field.</source>
      <translation>标注有 {0} 个类别，超过了 {1} 个。请检查类别字段。</translation>
    </message>
    <message>
      <source>The imagery's pixels are {0} m, and {1} needs {2} m or finer. For counts on imagery of up to 1 m, start from adatreeformer.</source>
      <translation>影像像素为 {0} 米，而 {1} 需要 {2} 米或更细。若要在不超过 1 米的影像上计数，请从 adatreeformer 开始。</translation>
    </message>
    <message>
      <source>Cannot download the backbone's ImageNet weights ({0}). Go online, or start from a trained model.</source>
      <translation>无法下载主干网络的 ImageNet 权重（{0}）。请联网，或从已训练的模型开始。</translation>
    </message>
    <message>
      <source>{0} is of a kind that this Crownsight cannot train. Start from another model.</source>
      <translation>此版本的 Crownsight 无法训练 {0} 这类模型。请从其他模型开始。</translation>
    </message>
    <message>
      <source>{0} has the preset {1}. Leave --preset out to go on from it.</source>
      <translation>{0} 的预设为 {1}。请去掉 --preset 以从它继续训练。</translation>
    </message>
  </context>
</TS>
