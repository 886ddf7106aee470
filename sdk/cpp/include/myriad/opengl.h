// What programs use of OpenGL and of VisibleSim's window. It compiles, and draws nothing.
#pragma once

#include "geometry.h"

using GLvoid = void;
using GLboolean = unsigned char;
using GLbyte = signed char;
using GLubyte = unsigned char;
using GLshort = short;
using GLushort = unsigned short;
using GLint = int;
using GLuint = unsigned;
using GLsizei = int;
using GLenum = unsigned;
using GLfloat = float;
using GLdouble = double;

// The values are OpenGL's.
enum : GLenum {
    GL_FALSE = 0x0000,
    GL_TRUE = 0x0001,
    GL_POINTS = 0x0000,
    GL_LINES = 0x0001,
    GL_LINE_LOOP = 0x0002,
    GL_LINE_STRIP = 0x0003,
    GL_TRIANGLES = 0x0004,
    GL_TRIANGLE_STRIP = 0x0005,
    GL_TRIANGLE_FAN = 0x0006,
    GL_QUADS = 0x0007,
    GL_QUAD_STRIP = 0x0008,
    GL_POLYGON = 0x0009,
    GL_FRONT = 0x0404,
    GL_BACK = 0x0405,
    GL_FRONT_AND_BACK = 0x0408,
    GL_AMBIENT = 0x1200,
    GL_DIFFUSE = 0x1201,
    GL_SPECULAR = 0x1202,
    GL_POSITION = 0x1203,
    GL_EMISSION = 0x1600,
    GL_SHININESS = 0x1601,
    GL_AMBIENT_AND_DIFFUSE = 0x1602,
    GL_LIGHTING = 0x0B50,
    GL_LIGHT0 = 0x4000,
    GL_COLOR_MATERIAL = 0x0B57,
    GL_NORMALIZE = 0x0BA1,
    GL_DEPTH_TEST = 0x0B71,
    GL_CULL_FACE = 0x0B44,
    GL_BLEND = 0x0BE2,
    GL_SRC_ALPHA = 0x0302,
    GL_ONE_MINUS_SRC_ALPHA = 0x0303,
    GL_TEXTURE = 0x1702,
    GL_TEXTURE_2D = 0x0DE1,
    GL_MODELVIEW = 0x1700,
    GL_PROJECTION = 0x1701,
    GL_LINE = 0x1B01,
    GL_FILL = 0x1B02,
    GL_FLAT = 0x1D00,
    GL_SMOOTH = 0x1D01,
    GL_LINE_SMOOTH = 0x0B20,
    GL_LINE_STIPPLE = 0x0B24,
    GL_COMPILE = 0x1300,
    GL_ENABLE_BIT = 0x2000,
    GL_CURRENT_BIT = 0x0001,
    GL_ALL_ATTRIB_BITS = 0xFFFFFFFF,
    GL_VERTEX_ARRAY = 0x8074,
    GL_NORMAL_ARRAY = 0x8075,
    GL_COLOR_ARRAY = 0x8076,
    GL_N3F_V3F = 0x2A25,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_UNSIGNED_INT = 0x1405,
    GL_FLOAT = 0x1406,
};

// These are the keys that onUserArrowKeyPressed gets.
enum { GLUT_KEY_LEFT = 100, GLUT_KEY_UP, GLUT_KEY_RIGHT, GLUT_KEY_DOWN };

inline void *const GLUT_BITMAP_8_BY_13 = nullptr;
inline void *const GLUT_BITMAP_9_BY_15 = nullptr;
inline void *const GLUT_BITMAP_HELVETICA_12 = nullptr;
inline void *const GLUT_BITMAP_HELVETICA_18 = nullptr;
inline void *const GLUT_BITMAP_TIMES_ROMAN_24 = nullptr;

namespace myriad::detail {

// Can be called with any arguments, and does nothing.
struct NoDrawing {
    template <class... Arguments>
    void operator()(const Arguments &...) const {}
};

} // namespace myriad::detail

inline constexpr myriad::detail::NoDrawing glBegin, glEnd, glFlush, glEnable, glDisable, glPushMatrix, glPopMatrix,
    glPushAttrib, glPopAttrib, glMatrixMode, glLoadIdentity, glLoadMatrixf, glMultMatrixf, glMultMatrixd, glTranslatef,
    glTranslated, glRotatef, glRotated, glScalef, glScaled, glOrtho, glVertex2i, glVertex2f, glVertex2d, glVertex3i,
    glVertex3f, glVertex3d, glVertex3fv, glVertex3dv, glNormal3f, glNormal3d, glNormal3fv, glNormal3dv, glColor3f,
    glColor3d, glColor3fv, glColor3ub, glColor3ubv, glColor4f, glColor4d, glColor4fv, glColor4ub, glColorMaterial,
    glMaterialf, glMateriali, glMaterialfv, glLightf, glLightfv, glTexCoord2f, glBindTexture, glBlendFunc, glDepthMask,
    glCullFace, glShadeModel, glPolygonMode, glLineWidth, glLineStipple, glPointSize, glRectf, glRecti, glRasterPos2i,
    glRasterPos2f, glRasterPos3f, glNewList, glEndList, glCallList, glEnableClientState, glDisableClientState,
    glInterleavedArrays, glVertexPointer, glNormalPointer, glColorPointer, glDrawArrays, glDrawElements, gluOrtho2D,
    gluSphere, gluCylinder, gluDisk, gluDeleteQuadric, glutSolidCube, glutWireCube, glutSolidSphere, glutWireSphere,
    glutSolidCylinder, glutWireCylinder, glutSolidCone, glutWireCone, glutSolidTorus, glutWireTorus, glutSolidTeapot,
    glutBitmapCharacter, glutBitmapString, glutStrokeCharacter, glutPostRedisplay, glutLeaveMainLoop, enableTexture;

struct GLUquadric;
using GLUquadricObj = GLUquadric;
inline GLUquadric *gluNewQuadric() { return nullptr; }
inline GLuint glGenLists(GLsizei) { return 0; }

// The viewer's camera belongs to the user, so a program's calls leave it where it is.
class Camera {
public:
    void setTarget(const Vector3D &point) { target = point; }
    const Vector3D &getTarget() const { return target; }
    static constexpr myriad::detail::NoDrawing setDirection{}, setDistance{}, setNearFar{}, setAngle{}, setFOV{},
        setLightParameters{};

private:
    Vector3D target;
};

// A program always sees the window as closed, so that a run is the same with and without the viewer.
class GlutContext {
public:
    static inline bool GUIisEnabled = false;
    static inline bool fullScreenMode = false;
    static inline bool saveScreenMode = false;
    static inline bool mustSaveImage = false;
    static inline bool editMode = false;
    static inline bool showGrid = true;
    static inline bool enableShadows = true;
    static inline int screenWidth = 1024;
    static inline int screenHeight = 800;
    static inline float bgColor[3] = {};
    static constexpr myriad::detail::NoDrawing setFullScreenMode{}, setShadowsMode{};
};
