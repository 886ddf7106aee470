#include "go_asm.h"
#include "textflag.h"

DATA  one<>(SB)/8, $1.0
GLOBL one<>(SB), RODATA, $8

// func sumLanes(queries *lanes, points []Point, distanceSquared float64)
TEXT ·sumLanes(SB), NOSPLIT, $0-40
	MOVQ         queries+0(FP), DI
	MOVQ         points_base+8(FP), SI
	MOVQ         points_len+16(FP), CX
	VBROADCASTSD distanceSquared+32(FP), Y0
	VBROADCASTSD one<>(SB), Y1
	VMOVUPD      lanes_x(DI), Y2
	VMOVUPD      lanes_y(DI), Y3
	VXORPD       Y4, Y4, Y4 // sumX
	VXORPD       Y5, Y5, Y5 // sumY
	VXORPD       Y6, Y6, Y6 // count
	TESTQ        CX, CX
	JZ           done

nextPoint:
	VBROADCASTSD Point_X(SI), Y7
	VBROADCASTSD Point_Y(SI), Y8
	VSUBPD       Y2, Y7, Y7     // dx
	VSUBPD       Y3, Y8, Y8     // dy
	VMULPD       Y7, Y7, Y9
	VMULPD       Y8, Y8, Y10
	VADDPD       Y10, Y9, Y9
	VCMPPD       $2, Y0, Y9, Y9 // A lane is all ones if dx*dx + dy*dy <= distanceSquared, and else 0.
	VANDPD       Y9, Y7, Y7
	VANDPD       Y9, Y8, Y8
	VANDPD       Y9, Y1, Y9
	VADDPD       Y7, Y4, Y4
	VADDPD       Y8, Y5, Y5
	VADDPD       Y9, Y6, Y6
	ADDQ         $Point__size, SI
	DECQ         CX
	JNZ          nextPoint

done:
	VMOVUPD Y4, lanes_sumX(DI)
	VMOVUPD Y5, lanes_sumY(DI)
	VMOVUPD Y6, lanes_count(DI)
	VZEROUPPER
	RET
