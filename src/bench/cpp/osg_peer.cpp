// Runs a job with OpenSceneGraph. The setting may hold the words "threads", "optimizer" and "buffers".
#include "egl_context.h"
#include "job.h"
#include "osg_edits.h"

#include <osg/Version>
#include <osgDB/ReadFile>
#include <osgUtil/Optimizer>
#include <osgViewer/Viewer>

#include <atomic>

struct UseBufferObjects : osg::NodeVisitor {
    UseBufferObjects() : NodeVisitor(TRAVERSE_ALL_CHILDREN) {}
    void apply(osg::Drawable& drawable) override {
        drawable.setUseDisplayList(false);
        drawable.setUseVertexBufferObjects(true);
    }
};

/** Ends each frame, on whichever thread draws it. */
struct Finish : osg::Camera::DrawCallback {
    bool reading = false;
    mutable osg::ref_ptr<osg::Image> picture;
    mutable std::atomic<int> frames = 0;

    void operator()(osg::RenderInfo&) const override {
        glFinish();
        if (reading) picture = readPicture();
        frames++;
    }

    void waitFor(int count) const {
        while (frames < count) OpenThreads::Thread::microSleep(50);
    }
};

/** Draws offscreen, with Lucerna's defaults: normals are renormalised and small features are not culled. */
static void setUp(osg::Camera& camera) {
    camera.setGraphicsContext(new EglContext(WIDTH, HEIGHT));
    camera.setViewport(0, 0, WIDTH, HEIGHT);
    camera.setDrawBuffer(GL_BACK);
    camera.setReadBuffer(GL_BACK);
    camera.setProjectionMatrixAsPerspective(FIELD_OF_VIEW, double(WIDTH) / HEIGHT, 1, 10000);
    camera.setCullingMode(camera.getCullingMode() & ~osg::CullSettings::SMALL_FEATURE_CULLING);
    camera.getOrCreateStateSet()->setMode(GL_NORMALIZE, osg::StateAttribute::ON);
}

int main(int count, char** arguments) try {
    if (count == 2 && std::string(arguments[1]) == "--version") return std::puts(osgGetVersion()) < 0;
    Job job = Job::parse(count, arguments);
    double start = nowMillis();
    osg::ref_ptr<osg::Node> scene = osgDB::readRefNodeFile(job.file);
    double loadMillis = nowMillis() - start;
    if (!scene) throw std::runtime_error("cannot read " + job.file);
    Step edit = editOf(job.edit, *scene);
    if (job.has("optimizer")) osgUtil::Optimizer().optimize(scene);
    if (job.has("buffers")) {
        UseBufferObjects visitor;
        scene->accept(visitor);
    }

    osgViewer::Viewer viewer;
    osg::ref_ptr<Finish> finish = new Finish;
    setUp(*viewer.getCamera());
    viewer.getCamera()->setFinalDrawCallback(finish);
    viewer.setThreadingModel(job.has("threads") ? viewer.DrawThreadPerContext : viewer.SingleThreaded);
    viewer.setReleaseContextAtEndOfFrameHint(false);
    viewer.setUseConfigureAffinity(false);
    viewer.realize();

    int begun = 0;
    auto draw = [&](int frame) {
        if (frame == 0) viewer.setSceneData(scene);
        viewer.getCamera()->setViewMatrixAsLookAt({job.eyeX(frame), job.eyeY(frame), job.height}, {}, osg::Z_AXIS);
        viewer.frame(frame / FRAMES_PER_SECOND);
        begun++;
    };
    timeFrames(job, loadMillis, edit, draw, [&] { finish->waitFor(begun); });

    finish->reading = true;
    draw(job.lastFrame());
    finish->waitFor(begun);
    savePicture(*finish->picture, job);
    std::_Exit(0);  // Tearing down a large graph takes seconds.
} catch (const std::exception& error) {
    std::fprintf(stderr, "osg_peer: %s\n", error.what());
    return 1;
}
