// An offscreen context for OpenSceneGraph that needs no display, on the device that Lucerna would choose.
#pragma once

#include <osg/GraphicsContext>

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <stdexcept>

class EglContext : public osg::GraphicsContext {
public:
    EglContext(int width, int height) {
        const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                                 EGL_RED_SIZE, 8, EGL_ALPHA_SIZE, 8, EGL_DEPTH_SIZE, 24, EGL_STENCIL_SIZE, 8, EGL_NONE};
        const EGLint size[] = {EGL_WIDTH, width, EGL_HEIGHT, height, EGL_NONE};
        EGLConfig config;
        EGLint count = 0;
        eglBindAPI(EGL_OPENGL_API);
        eglChooseConfig(display, wanted, &config, 1, &count);
        if (count == 0) throw std::runtime_error("EGL offers no pbuffer with depth and stencil");
        surface = eglCreatePbufferSurface(display, config, size);
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, nullptr);
        if (!surface || !context) throw std::runtime_error("no OpenGL context");

        _traits = new Traits;
        _traits->width = width;
        _traits->height = height;
        _traits->alpha = _traits->stencil = 8;
        _traits->pbuffer = _traits->doubleBuffer = true;
        setState(new osg::State);
        getState()->setGraphicsContext(this);
        getState()->setContextID(createNewContextID());
    }

    bool valid() const override { return true; }
    bool realizeImplementation() override { return true; }
    bool isRealizedImplementation() const override { return true; }
    void closeImplementation() override {}
    bool makeCurrentImplementation() override { return bind(surface, context); }
    bool makeContextCurrentImplementation(GraphicsContext*) override { return false; }
    bool releaseContextImplementation() override { return bind(EGL_NO_SURFACE, EGL_NO_CONTEXT); }
    void bindPBufferToTextureImplementation(GLenum) override {}
    void swapBuffersImplementation() override {}

private:
    EGLDisplay display = openDisplay();
    EGLSurface surface;
    EGLContext context;

    bool bind(EGLSurface onto, EGLContext which) {
        // The API is chosen for each thread, and OSG may draw on one of its own.
        return eglBindAPI(EGL_OPENGL_API) && eglMakeCurrent(display, onto, onto, which);
    }

    /** Starts the first device that works, and tries graphics cards first unless software is asked for. */
    static EGLDisplay openDisplay() {
        constexpr int MOST_DEVICES = 32;
        auto queryDevices = PFNEGLQUERYDEVICESEXTPROC(eglGetProcAddress("eglQueryDevicesEXT"));
        auto describe = PFNEGLQUERYDEVICESTRINGEXTPROC(eglGetProcAddress("eglQueryDeviceStringEXT"));
        EGLDeviceEXT devices[MOST_DEVICES];
        EGLint count = 0;
        if (queryDevices) queryDevices(MOST_DEVICES, devices, &count);
        const char* setting = std::getenv("LIBGL_ALWAYS_SOFTWARE");
        bool softwareWanted = setting && std::strcmp(setting, "true") == 0;
        std::stable_partition(devices, devices + count, [&](EGLDeviceEXT device) {
            const char* extensions = describe(device, EGL_EXTENSIONS);
            return (extensions && std::strstr(extensions, "EGL_MESA_device_software")) == softwareWanted;
        });
        for (int i = 0; i < count; i++) {
            EGLDisplay candidate = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr);
            if (eglInitialize(candidate, nullptr, nullptr)) return candidate;
        }
        throw std::runtime_error("EGL finds no driver");
    }
};
