// What user code does to a scene before each frame. Edit.java is the twin, and says what each edit is.
#pragma once

#include "job.h"

#include <osg/Geode>
#include <osg/Geometry>
#include <osg/MatrixTransform>

#include <algorithm>
#include <vector>

using Placements = std::vector<osg::ref_ptr<osg::MatrixTransform>>;

inline double lift(long step) { return std::abs(step % 64 - 32) / 16.0; }

inline osg::Matrixd lifted(osg::Matrixd matrix, long step) {
    matrix(3, 2) = lift(step);
    return matrix;
}

/** Finds the placements, and tells the optimizer to leave them and their parents alone. */
inline Placements placementsOf(osg::Node& scene) {
    struct Finder : osg::NodeVisitor {
        Placements found;
        Finder() : NodeVisitor(TRAVERSE_ALL_CHILDREN) {}
        void apply(osg::MatrixTransform& transform) override {
            transform.setDataVariance(osg::Object::DYNAMIC);
            if (transform.getChild(0)->asTransform()) traverse(transform);
            else found.push_back(&transform);
        }
    } finder;
    scene.accept(finder);
    return finder.found;
}

inline Step nudge(const Placements& placements) {
    auto middle = *std::min_element(placements.begin(), placements.end(), [](auto& first, auto& second) {
        return first->getMatrix().getTrans().length2() < second->getMatrix().getTrans().length2();
    });
    return [middle](int frame) { middle->setMatrix(lifted(middle->getMatrix(), frame)); };
}

inline Step drive(const Placements& placements) {
    return [placements](int frame) {
        for (size_t i = 0; i < placements.size(); i++) {
            placements[i]->setMatrix(lifted(placements[i]->getMatrix(), frame + i));
        }
    };
}

inline Step churn(Placements placements) {
    return [placements](int frame) mutable {
        for (long turn = frame * 100L; turn < (frame + 1) * 100L; turn++) {
            auto& old = placements[turn * 7919 % placements.size()];
            osg::Group* parent = old->getParent(0);
            auto* fresh = new osg::MatrixTransform(lifted(old->getMatrix(), frame));
            fresh->addChild(old->getChild(0));
            parent->removeChild(old);
            parent->addChild(fresh);
            old = fresh;
        }
    };
}

inline Step blink(const Placements& placements) {
    return [placements](int frame) {
        for (long turn = frame * 500L; turn < (frame + 2) * 500L; turn++) {
            placements[turn * 7919 % placements.size()]->setNodeMask(turn < (frame + 1) * 500L ? ~0u : 0u);
        }
    };
}

inline Step watch(const Placements& placements) {
    struct Counter : osg::NodeCallback {
        long visits = 0;
        void operator()(osg::Node* node, osg::NodeVisitor* visitor) override {
            visits++;
            traverse(node, visitor);
        }
    };
    for (auto& placement : placements) placement->addCullCallback(new Counter);
    return [](int) {};
}

inline Step wave(const Placements& placements) {
    osg::Geometry* sheet = placements[0]->getChild(0)->asGeode()->getDrawable(0)->asGeometry();
    sheet->setDataVariance(osg::Object::DYNAMIC);
    sheet->setUseDisplayList(false);
    return [sheet](int frame) {
        auto& vertices = static_cast<osg::Vec3Array&>(*sheet->getVertexArray());
        for (size_t i = 0; i < vertices.size(); i++) vertices[i].z() = lift(frame + i);
        vertices.dirty();
        sheet->dirtyBound();
    };
}

inline Step editOf(const std::string& name, osg::Node& scene) {
    if (name == "NONE") return [](int) {};
    if (name == "NUDGE") return nudge(placementsOf(scene));
    if (name == "DRIVE") return drive(placementsOf(scene));
    if (name == "CHURN") return churn(placementsOf(scene));
    if (name == "BLINK") return blink(placementsOf(scene));
    if (name == "WATCH") return watch(placementsOf(scene));
    if (name == "WAVE") return wave(placementsOf(scene));
    throw std::runtime_error("no edit is called " + name);
}
