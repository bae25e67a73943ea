// Runs a job with Irrlicht: a flat field, which OSG reads for it, under the moving lamps of Lamps.java.
// Irrlicht is left-handed with Y up, so Y and Z change places and triangles turn the other way.
#include "job.h"
#include "osg_edits.h"

#include <GL/gl.h>
#include <irrlicht/irrlicht.h>
#include <osg/Material>
#include <osgDB/ReadFile>

#include <map>

using namespace irr;

constexpr int LAMPS_PER_SIDE = 16;
constexpr size_t LIGHTS_PER_OBJECT = 7;  // As many as Lucerna has beside its headlight.

/** Gives each node its nearest lights, and switches only those that differ from the last node's. */
class NearestLights : public scene::ILightManager {
    video::IVideoDriver& driver;
    core::array<scene::ISceneNode*>* lights = nullptr;
    std::vector<core::vector3df> places;
    std::vector<int> shining;
    std::vector<std::pair<float, int>> nearest;

public:
    explicit NearestLights(video::IVideoDriver& driver) : driver(driver) {}

    void OnPreRender(core::array<scene::ISceneNode*>& list) override { lights = &list; }

    void OnRenderPassPostRender(scene::E_SCENE_NODE_RENDER_PASS pass) override {
        if (pass != scene::ESNRP_LIGHT) return;
        places.resize(lights->size());
        shining.clear();
        // From the last, or each freed slot would be handed to a waiting light.
        for (int i = lights->size() - 1; i >= 0; i--) {
            places[i] = (*lights)[i]->getAbsolutePosition();
            driver.turnLightOn(i, false);
        }
    }

    void OnNodePreRender(scene::ISceneNode* node) override {
        core::vector3df place = node->getAbsolutePosition();
        nearest.resize(places.size());
        for (size_t i = 0; i < places.size(); i++) nearest[i] = {places[i].getDistanceFromSQ(place), i};
        std::partial_sort(nearest.begin(), nearest.begin() + LIGHTS_PER_OBJECT, nearest.end());
        nearest.resize(LIGHTS_PER_OBJECT);
        for (int light : shining) {
            if (std::none_of(nearest.begin(), nearest.end(), [&](auto& near) { return near.second == light; })) {
                driver.turnLightOn(light, false);
            }
        }
        shining.clear();
        for (auto [distance, light] : nearest) {
            driver.turnLightOn(light, true);
            shining.push_back(light);
        }
    }

    void OnPostRender() override {}
    void OnRenderPassPreRender(scene::E_SCENE_NODE_RENDER_PASS) override {}
    void OnNodePostRender(scene::ISceneNode*) override {}
};

static core::vector3df swapped(const osg::Vec3& v) { return {v.x(), v.z(), v.y()}; }

static video::SColor colorOf(const osg::Vec4& c) { return video::SColorf(c.r(), c.g(), c.b(), c.a()).toSColor(); }

static scene::IMesh* meshOf(osg::Geode& geode, bool buffered) {
    const osg::Geometry& geometry = *geode.getDrawable(0)->asGeometry();
    auto& points = static_cast<const osg::Vec3Array&>(*geometry.getVertexArray());
    auto& normals = static_cast<const osg::Vec3Array&>(*geometry.getNormalArray());
    auto* buffer = new scene::SMeshBuffer;
    for (size_t i = 0; i < points.size(); i++) {
        buffer->Vertices.push_back({swapped(points[i]), swapped(normals[i]), video::SColor(~0u), {}});
    }
    const osg::PrimitiveSet& triangles = *geometry.getPrimitiveSet(0);
    for (int i = triangles.getNumIndices() - 1; i >= 0; i--) buffer->Indices.push_back(triangles.index(i));
    buffer->recalculateBoundingBox();
    buffer->setHardwareMappingHint(buffered ? scene::EHM_STATIC : scene::EHM_NEVER);

    auto& look = static_cast<osg::Material&>(*geode.getStateSet()->getAttribute(osg::StateAttribute::MATERIAL));
    buffer->Material.ColorMaterial = video::ECM_NONE;
    buffer->Material.AmbientColor = colorOf(look.getAmbient(look.FRONT));
    buffer->Material.DiffuseColor = colorOf(look.getDiffuse(look.FRONT));
    buffer->Material.SpecularColor = colorOf(look.getSpecular(look.FRONT));
    buffer->Material.Shininess = look.getShininess(look.FRONT);

    auto* mesh = new scene::SMesh;
    mesh->addMeshBuffer(buffer);
    mesh->recalculateBoundingBox();
    return mesh;
}

static void addField(const Job& job, scene::ISceneManager& manager) {
    osg::ref_ptr<osg::Node> field = osgDB::readRefNodeFile(job.file);
    if (!field) throw std::runtime_error("cannot read " + job.file);
    std::map<osg::Node*, scene::IMesh*> meshes;
    for (auto& placement : placementsOf(*field)) {
        scene::IMesh*& mesh = meshes[placement->getChild(0)];
        if (!mesh) mesh = meshOf(*placement->getChild(0)->asGeode(), job.has("buffers"));
        constexpr int AXES[] = {0, 2, 1, 3};
        core::matrix4 matrix;
        for (int i = 0; i < 16; i++) matrix[i] = placement->getMatrix()(AXES[i / 4], AXES[i % 4]);
        manager.addMeshSceneNode(mesh, nullptr, -1, matrix.getTranslation(), matrix.getRotationDegrees());
    }
}

static Step addLamps(scene::ISceneManager& manager) {
    std::vector<scene::ILightSceneNode*> lamps;
    for (int i = 0; i < LAMPS_PER_SIDE * LAMPS_PER_SIDE; i++) {
        video::SColorf color(i % 3 == 0 ? 1 : 0.3, i % 3 == 1 ? 1 : 0.3, i % 3 == 2 ? 1 : 0.3);
        lamps.push_back(manager.addLightSceneNode(nullptr, {}, color, 4));
    }
    return [lamps](int frame) {
        constexpr double SPACING = 240.0 / LAMPS_PER_SIDE;
        for (size_t i = 0; i < lamps.size(); i++) {
            double angle = 0.02 * frame + i;
            double x = (i % LAMPS_PER_SIDE + 0.5 + 0.5 * std::cos(angle)) * SPACING - 120;
            double y = (i / LAMPS_PER_SIDE + 0.5 + 0.5 * std::sin(angle)) * SPACING - 120;
            lamps[i]->setPosition(swapped(osg::Vec3(x, y, 6)));
        }
    };
}

int main(int count, char** arguments) try {
    Job job = Job::parse(count, arguments);
    SIrrlichtCreationParameters parameters;
    parameters.DriverType = video::EDT_OPENGL;
    parameters.WindowSize = {WIDTH, HEIGHT};
    parameters.Bits = 32;
    parameters.ZBufferBits = 24;
    parameters.LoggingLevel = ELL_ERROR;
    IrrlichtDevice* device = createDeviceEx(parameters);
    if (!device) throw std::runtime_error("no OpenGL context");
    video::IVideoDriver& driver = *device->getVideoDriver();
    scene::ISceneManager& manager = *device->getSceneManager();
    driver.setMinHardwareBufferVertexCount(0);
    manager.setLightManager(new NearestLights(driver));
    addField(job, manager);

    scene::ICameraSceneNode* camera = manager.addCameraSceneNode();
    camera->setTarget({});
    camera->setFOV(FIELD_OF_VIEW * core::DEGTORAD);
    camera->setFarValue(10000);
    // Without endScene, which would only swap.
    auto draw = [&](int frame) {
        camera->setPosition(swapped(osg::Vec3(job.eyeX(frame), job.eyeY(frame), job.height)));
        driver.beginScene(true, true, video::SColor(0xFF333366));
        manager.drawAll();
        glFinish();
    };
    timeFrames(job, 0, addLamps(manager), draw, [] {});
    savePicture(*readPicture(), job);
    std::_Exit(0);
} catch (const std::exception& error) {
    std::fprintf(stderr, "irrlicht_peer: %s\n", error.what());
    return 1;
}
