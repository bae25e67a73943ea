package dev.lucerna.state;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class LightTest {
    @Test
    void aNewLightHasOsgsValues() {
        var light = new Light();
        assertEquals(new Vector4d(0.05, 0.05, 0.05, 1), light.getAmbient());
        assertEquals(new Vector4d(0.8, 0.8, 0.8, 1), light.getDiffuse());
        assertEquals(new Vector4d(0, 0, 1, 0), light.getPosition());
        assertEquals(new Vector3d(0, 0, -1), light.getDirection());
        assertEquals(Light.NO_CUTOFF, light.getSpotCutoff());
    }

    @Test
    void valuesThatOpenGlRejectsAreRefusedByName() {
        var light = new Light();
        light.setName("sun");
        var refusal = assertThrows(IllegalArgumentException.class, () -> light.setLightNum(8));
        assertEquals(
                "The number of Light 'sun' is out of range: OpenGL has lights 0 to 7, not 8", refusal.getMessage());
        assertThrows(IllegalArgumentException.class, () -> light.setSpotCutoff(91));
        assertThrows(IllegalArgumentException.class, () -> light.setLinearAttenuation(-1));
        assertThrows(IllegalArgumentException.class, () -> light.setPosition(new Vector4d(Double.NaN)));
        assertThrows(IllegalArgumentException.class, () -> new ClipPlane(6, new Vector4d()));
    }

    @Test
    void settersCopyAndAMoveIsAnnounced() {
        var light = new Light();
        var announced = new ArrayList<Double>();
        Runnable listener = () -> announced.add(light.getPosition().x());
        light.listeners().add(listener);
        var position = new Vector4d(1, 2, 3, 1);
        light.setPosition(position);
        position.zero();
        assertEquals(new Vector4d(1, 2, 3, 1), light.getPosition());
        assertEquals(List.of(1.0), announced);
        Reference.reachabilityFence(listener);
    }
}
