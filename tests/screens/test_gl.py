import pyglet

from toam.screens.gl import Surface


def test_a_surface_opens_under_the_pis_limits_and_reads_back_upright():
    with Surface(321, 200) as surface:
        assert "OpenGL ES 3.1" in pyglet.gl.gl_info.get_version_string()
        surface.window.clear()
        pyglet.shapes.Rectangle(0, 0, 100, 50, color=(255, 0, 0)).draw()
        image = surface.image()
    assert image.size == (321, 200)
    assert image.getpixel((99, 150)) == (255, 0, 0)
    assert image.getpixel((99, 149)) == image.getpixel((100, 150)) == (0, 0, 0)
