#include "go_asm.h"
#include "textflag.h"

// func sumLanes(b *Batch, from, to int, distanceSquared float64)
TEXT ·sumLanes(SB), NOSPLIT, $0-32
	MOVQ         b+0(FP), DI
	MOVQ         from+8(FP), AX
	MOVQ         to+16(FP), BX
	VBROADCASTSD distanceSquared+24(FP), Y0

nextQueries:
	VMOVUPD Batch_x(DI)(AX*8), Y2
	VMOVUPD Batch_y(DI)(AX*8), Y3
	VXORPD  Y4, Y4, Y4               // sumX
	VXORPD  Y5, Y5, Y5               // sumY
	VPXOR   Y6, Y6, Y6               // count
	MOVQ    Batch_points(DI), SI
	MOVQ    (Batch_points+8)(DI), CX // The length of a slice follows its address.
	TESTQ   CX, CX
	JZ      store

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
	VADDPD       Y7, Y4, Y4
	VADDPD       Y8, Y5, Y5
	VPSUBQ       Y9, Y6, Y6     // As an integer, all ones is -1.
	ADDQ         $Point__size, SI
	DECQ         CX
	JNZ          nextPoint

store:
	VMOVUPD Y4, Batch_sumX(DI)(AX*8)
	VMOVUPD Y5, Batch_sumY(DI)(AX*8)
	VMOVDQU Y6, Batch_count(DI)(AX*8)
	ADDQ    $const_laneCount, AX
	CMPQ    AX, BX
	JLT     nextQueries

	VZEROUPPER
	RET
