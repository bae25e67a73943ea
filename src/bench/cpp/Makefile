# The peers' programs. src/bench/run makes them, from the project's root.
CXXFLAGS = -std=c++17 -O2 -Wall -Wno-psabi

all: target/bench/osg_peer target/bench/irrlicht_peer

target/bench/osg_peer: LDLIBS = -losgViewer -losgGA -losgUtil -losgDB -losg -lOpenThreads -lGL -lEGL
target/bench/irrlicht_peer: LDLIBS = -lIrrlicht -losgDB -losg -lOpenThreads -lGL

target/bench/%: src/bench/cpp/%.cpp $(wildcard src/bench/cpp/*.h)
	mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $< -o $@ $(LDLIBS)
