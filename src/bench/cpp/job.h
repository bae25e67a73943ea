// The arguments and the frame loop that the peers share. Job.java and FrameTimer.java are their twins.
#pragma once

#include <malloc.h>
#include <osg/Image>
#include <osgDB/WriteFile>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <stdexcept>
#include <string>

constexpr int WIDTH = 640;
constexpr int HEIGHT = 360;
constexpr double FIELD_OF_VIEW = 40;
constexpr double FRAMES_PER_SECOND = 60;
constexpr double RADIANS_PER_FRAME = 0.25 * M_PI / 180;

using Step = std::function<void(int frame)>;

struct Job {
    std::string file, edit;
    double distance, height;
    int warmup, frames;
    std::string picture, setting;

    static Job parse(int count, char** arguments) {
        if (count != 9) throw std::runtime_error("expected FILE EDIT DISTANCE HEIGHT WARMUP FRAMES PICTURE SETTING");
        return {arguments[1], arguments[2], std::stod(arguments[3]), std::stod(arguments[4]),
                std::stoi(arguments[5]), std::stoi(arguments[6]), arguments[7], arguments[8]};
    }

    int lastFrame() const { return warmup + frames - 1; }
    double eyeX(int frame) const { return distance * std::sin(frame * RADIANS_PER_FRAME); }
    double eyeY(int frame) const { return -distance * std::cos(frame * RADIANS_PER_FRAME); }
    bool has(const char* word) const { return setting.find(word) != std::string::npos; }
};

inline double nowMillis() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/** Reads the frame of the current OpenGL context. */
inline osg::ref_ptr<osg::Image> readPicture() {
    osg::ref_ptr<osg::Image> picture = new osg::Image;
    picture->readPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE);
    return picture;
}

inline void savePicture(const osg::Image& picture, const Job& job) {
    if (!osgDB::writeImageFile(picture, job.picture)) throw std::runtime_error("cannot write " + job.picture);
}

/** Runs a job's frames and prints the figures. `wait` returns when the frames begun so far are drawn. */
inline void timeFrames(const Job& job, double loadMillis, const Step& edit, const Step& draw,
                       const std::function<void()>& wait) {
    // Native code has no compiler to warm up, so most of the warm-up only edits.
    constexpr int DRAWN_WARMUP = 4;
    edit(0);
    double start = nowMillis();
    draw(0);
    wait();
    double firstMillis = nowMillis() - start;
    for (int frame = 1; frame <= job.lastFrame(); frame++) {
        if (frame == job.warmup) start = nowMillis();
        edit(frame);
        if (frame >= job.warmup - DRAWN_WARMUP) draw(frame);
    }
    double frameMillis = (nowMillis() - start) / job.frames;
    wait();
    struct mallinfo2 memory = mallinfo2();
    std::printf("{\"loadMillis\": %f, \"firstMillis\": %f, \"frameMillis\": %f, \"heldBytes\": %zu}\n",
                loadMillis, firstMillis, frameMillis, memory.uordblks + memory.hblkhd);
    std::fflush(stdout);
}
