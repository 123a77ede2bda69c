import pytest
from crownsight_qgis.plugin.runtime.feedback import JobFeedback
from qgis.core import QgsApplication, QgsFeature, QgsGeometry, QgsProcessingAlgRunnerTask, QgsRectangle, QgsVectorLayer


@pytest.fixture
def count(run, forest, green_counter):
    """Counts the generated forest, unless told otherwise."""
    return lambda **parameters: run("count", **{"INPUT": forest.image, "MODEL": green_counter} | parameters)


@pytest.fixture
def count_in_background(algorithms, forest, green_counter, wait_until):
    """As the toolbox does it: on another thread, and then it loads the results. Gives the feedback."""
    from processing.gui.Postprocessing import handleAlgorithmResults
    from processing.tools.dataobjects import createContext

    def count(**parameters):
        algorithm = QgsApplication.processingRegistry().algorithmById("crownsight:count")
        context, feedback, succeeded = createContext(), JobFeedback(), []
        parameters = {"INPUT": forest.image, "MODEL": green_counter} | parameters
        task = QgsProcessingAlgRunnerTask(algorithm, parameters, context, feedback)
        task.executed.connect(lambda ok, _: succeeded.append(ok))
        QgsApplication.taskManager().addTask(task)
        wait_until(lambda: succeeded)
        if succeeded[0]:
            handleAlgorithmResults(algorithm, context, feedback)
        return feedback

    return count


@pytest.fixture
def halves(forest, project):
    """A memory layer of the forest's west and east halves. Its field ``fid`` could not be a GeoPackage's key."""
    layer = QgsVectorLayer(f"Polygon?crs={forest.crs}&field=name:string&field=fid:string", "Peuplements é", "memory")
    left, bottom, right, top = forest.bounds
    for name, west, east in (("west", left, (left + right) / 2), ("east", (left + right) / 2, right)):
        stand = QgsFeature(layer.fields())
        stand.setAttributes([name, "same"])
        stand.setGeometry(QgsGeometry.fromRect(QgsRectangle(west, bottom, east, top)))
        layer.dataProvider().addFeature(stand)
    return project.addMapLayer(layer)
