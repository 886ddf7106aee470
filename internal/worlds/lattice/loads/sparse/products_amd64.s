// These are the products of products.go, with AVX. A Vector fills one register of four values and one
// of two. Nothing is fused, and the sums are grouped as in Go.

#include "go_asm.h"
#include "textflag.h"

// FIRST_TERM sets (sum4, sum2) to column k of the block at SI, times value k of the vector at DX.
#define FIRST_TERM(k, sum4, sum2) \
	VBROADCASTSD (8*k)(DX), Y6;         \
	VMULPD       (48*k)(SI), Y6, sum4;  \
	VMULPD       (48*k+32)(SI), X6, sum2

// NEXT_TERM adds such a product to (sum4, sum2).
#define NEXT_TERM(k, sum4, sum2) \
	FIRST_TERM(k, Y7, X8); \
	VADDPD Y7, sum4, sum4; \
	VADDPD X8, sum2, sum2

// ADD_PRODUCT adds to (Y0, X1) the product of the block at SI and the vector at DX.
#define ADD_PRODUCT \
	FIRST_TERM(0, Y2, X3); \
	FIRST_TERM(3, Y4, X5); \
	NEXT_TERM(1, Y2, X3);  \
	NEXT_TERM(4, Y4, X5);  \
	NEXT_TERM(2, Y2, X3);  \
	NEXT_TERM(5, Y4, X5);  \
	VADDPD Y4, Y2, Y2;     \
	VADDPD X5, X3, X3;     \
	VADDPD Y2, Y0, Y0;     \
	VADDPD X3, X1, X1

// LOAD_SUM and STORE_SUM copy between (Y0, X1) and the vector at DI.
#define LOAD_SUM \
	VMOVUPD (DI), Y0; \
	VMOVUPD 32(DI), X1

#define STORE_SUM \
	VMOVUPD Y0, (DI); \
	VMOVUPD X1, 32(DI)

// READ_ENTRY points SI at the block of the entry at AX, and a register at that entry's vector in the slice at BX.
#define READ_ENTRY(vector) \
	MOVQ    Entry_Block(AX), SI;      \
	MOVLQSX Entry_Column(AX), vector; \
	IMUL3Q  $48, vector, vector;      \
	ADDQ    BX, vector

// func addProduct(v *Vector, b *Block, w *Vector)
TEXT ·addProduct(SB), NOSPLIT, $0-24
	CMPB ·hasAVX(SB), $0
	JEQ  generic
	MOVQ v+0(FP), DI
	MOVQ b+8(FP), SI
	MOVQ w+16(FP), DX
	LOAD_SUM
	ADD_PRODUCT
	STORE_SUM
	VZEROUPPER
	RET

generic:
	JMP ·addProductGeneric(SB)

// func addRowProduct(v *Vector, row []Entry, x []Vector)
TEXT ·addRowProduct(SB), NOSPLIT, $0-56
	CMPB ·hasAVX(SB), $0
	JEQ  generic
	MOVQ v+0(FP), DI
	MOVQ row_base+8(FP), AX
	MOVQ row_len+16(FP), CX
	MOVQ x_base+32(FP), BX
	LOAD_SUM

next:
	DECQ CX
	JMI  done
	READ_ENTRY(DX)
	ADD_PRODUCT
	ADDQ $Entry__size, AX
	JMP  next

done:
	STORE_SUM
	VZEROUPPER
	RET

generic:
	JMP ·addRowProductGeneric(SB)

// HALF_SUMS sets a register to the two halves of the scalar product of (X0, X1, X2) and column k of the block at SI.
#define HALF_SUMS(k, sums) \
	VMULPD (48*k)(SI), X0, sums;  \
	VMULPD (48*k+16)(SI), X1, X5; \
	VMULPD (48*k+32)(SI), X2, X6; \
	VADDPD X5, sums, sums;        \
	VADDPD X6, sums, sums

// ADD_TWO_DOTS adds the scalar products for the columns k and l, which follows it, to the vector at DI.
#define ADD_TWO_DOTS(k, l) \
	HALF_SUMS(k, X3);          \
	HALF_SUMS(l, X4);          \
	VHADDPD X4, X3, X3;        \
	VADDPD  (8*k)(DI), X3, X3; \
	VMOVUPD X3, (8*k)(DI)

// func addTransposedRowProduct(x []Vector, row []Entry, w *Vector)
TEXT ·addTransposedRowProduct(SB), NOSPLIT, $0-56
	CMPB    ·hasAVX(SB), $0
	JEQ     generic
	MOVQ    x_base+0(FP), BX
	MOVQ    row_base+24(FP), AX
	MOVQ    row_len+32(FP), CX
	MOVQ    w+48(FP), DX
	VMOVUPD (DX), X0
	VMOVUPD 16(DX), X1
	VMOVUPD 32(DX), X2

next:
	DECQ CX
	JMI  done
	READ_ENTRY(DI)
	ADD_TWO_DOTS(0, 1)
	ADD_TWO_DOTS(2, 3)
	ADD_TWO_DOTS(4, 5)
	ADDQ $Entry__size, AX
	JMP  next

done:
	RET

generic:
	JMP ·addTransposedRowProductGeneric(SB)

// func addBlockProduct(b, left, right *Block)
TEXT ·addBlockProduct(SB), NOSPLIT, $0-24
	CMPB ·hasAVX(SB), $0
	JEQ  generic
	MOVQ b+0(FP), DI
	MOVQ left+8(FP), SI
	MOVQ right+16(FP), DX
	MOVQ $6, CX

next:
	LOAD_SUM
	ADD_PRODUCT
	STORE_SUM
	ADDQ $48, DI
	ADDQ $48, DX
	DECQ CX
	JNE  next
	VZEROUPPER
	RET

generic:
	JMP ·addBlockProductGeneric(SB)
