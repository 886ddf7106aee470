package render

import (
	"image"
	"math"
	"math/bits"

	"github.com/myriad/myriad/sim"
)

// The lights' colours, in linear RGB. The ambient light goes from its lower to its upper colour as a surface turns up.
var (
	lowerAmbient = vec{0.17, 0.16, 0.17}
	upperAmbient = vec{0.34, 0.36, 0.41}
	keyLight     = vec{0.62, 0.59, 0.53}
)

// These are the opacities in the middle of a face.
const (
	ghostOpacity     = 0.22
	highlightOpacity = 0.6
)

var up = vec{0, 0, 1}

// A shader colours one band of samples at a time. Each goroutine has its own.
type shader struct {
	*composition
	*projection
	light      *light
	background *[2]sim.Color
	// These hold what each sample of the band sees, row after row.
	opaqueHits, translucentHits, highlightHits []hit
}

// shadeBand writes the pixels of the band that begins at a row of samples.
func (s *shader) shadeBand(picture *image.RGBA, firstRow int) {
	for y := firstRow; y < min(firstRow+bandRows, s.height); y += supersampling {
		var background premultiplied
		if colors := s.background; colors != nil {
			gradient := lerp(rgb(colors[0]), rgb(colors[1]), float64(y)/float64(s.height))
			background = premultiplied{color: gradient, alpha: 1}
		}
		for x := 0; x < s.width; x += supersampling {
			pixel := s.shadePixel(x, y, (y-firstRow)*s.width+x).over(background)
			out := picture.Pix[picture.PixOffset(x/supersampling, y/supersampling):]
			for i, channel := range pixel.color {
				out[i] = uint8(min(channel, pixel.alpha)*255 + 0.5)
			}
			out[3] = uint8(pixel.alpha*255 + 0.5)
		}
	}
}

// shadePixel averages the samples of the pixel whose first sample is at x and y, and has the index firstHit.
func (s *shader) shadePixel(x, y, firstHit int) premultiplied {
	const weight = 1.0 / (supersampling * supersampling)
	var sum, ground premultiplied
	// Ground without paint has no edges, so one sample of it serves the whole pixel.
	canReuseGround := false
	for dy := range supersampling {
		for dx := range supersampling {
			origin, direction := s.ray(float64(x+dx)+0.5, float64(y+dy)+0.5)
			index := firstHit + dy*s.width + dx
			opaque := s.opaqueHits[index]
			sample := ground
			switch {
			case opaque.solid != noSolid:
				surface := s.shadeOpaque(&s.opaque[opaque.solid], origin, direction, float64(opaque.depth))
				sample = premultiplied{color: surface, alpha: 1}
			case !canReuseGround:
				ground = s.shadeGround(origin, direction)
				sample = ground
				canReuseGround = s.patches == nil
			}
			if front := s.translucentHits[index]; front.depth < opaque.depth {
				sample = s.shadeTranslucent(&s.translucent[front.solid], origin, direction,
					float64(front.depth), ghostOpacity).over(sample)
			}
			if front := s.highlightHits[index]; front.depth < opaque.depth {
				sample = s.shadeTranslucent(&s.highlights[front.solid], origin, direction,
					float64(front.depth), highlightOpacity).over(sample)
			}
			sum.color = sum.color.Add(sample.color.Scale(weight))
			sum.alpha += sample.alpha * weight
		}
	}
	return sum
}

// shadeGround returns the ground along a ray. Where it has no paint it is only a shadow, so that
// a picture blends into its page.
func (s *shader) shadeGround(origin, direction vec) premultiplied {
	depth := (s.floor - origin[2]) / direction[2]
	if origin[2] < s.floor || depth <= 0 || math.IsNaN(depth) {
		return premultiplied{}
	}
	point := origin.Add(direction.Scale(depth))
	// A ray that meets the ground at a shallow angle covers more of it.
	sampleWidth := s.spacingAt(depth) * length(direction) / max(-direction.Unit()[2], 0.2)
	if paint, isPainted := s.groundColor(point, sampleWidth); isPainted {
		return premultiplied{color: paint.Scale(0.65 + 0.35*s.light.visibility(point, up, 1)), alpha: 1}
	}
	return premultiplied{alpha: max(0, 0.22*(1-s.light.visibility(point, up, 3)))}
}

// shadeTranslucent returns the colour of a ghost or a highlight, which is more opaque at its edges.
func (s *shader) shadeTranslucent(ghost *solid, origin, direction vec, depth, opacity float64) premultiplied {
	point := origin.Add(direction.Scale(depth))
	normal, edge := ghost.normalAt(point.Sub(ghost.center), s.spacingAt(depth))
	if ghost.sphereRadius > 0 {
		// A sphere's edge is its silhouette.
		edge = math.Pow(1-math.Abs(normal.Dot(direction.Unit())), 2)
	}
	alpha := opacity + 0.4*edge
	brightness := 0.75 + 0.2*normal.Dot(s.light.back)
	return premultiplied{color: rgb(ghost.color).Scale(brightness * alpha), alpha: alpha}
}

// shadeOpaque returns the colour where a ray hits a solid. It is the Blinn-Phong model with shadows
// and ambient occlusion, at a gamma of 2. The weights were chosen by eye.
func (s *shader) shadeOpaque(object *solid, origin, direction vec, depth float64) vec {
	point := origin.Add(direction.Scale(depth))
	offset := point.Sub(object.center)
	localPoint := object.rotation.toLocal(offset)
	localNormal, edge := object.normalAt(localPoint, s.spacingAt(depth))
	normal := object.rotation.toWorld(localNormal)
	toEye := direction.Unit().Scale(-1)

	albedo := object.colorAt(localPoint, localNormal, s.robotSize)
	if object.label != "" {
		albedo = lerp(albedo, textColorOn(albedo), s.labelCoverageAt(object, offset, normal))
	}

	openSky := s.skyVisibility(object, offset, normal) * (1 - 0.45*edge*edge)
	diffuse := max(normal.Dot(s.light.back), 0)
	if diffuse > 0 {
		diffuse *= s.light.visibility(point, normal, 2)
	}
	headlight := white.Scale(0.24 * max(normal.Dot(toEye), 0))
	ambient := lerp(lowerAmbient, upperAmbient, normal[2]/2+0.5).Add(headlight)
	illumination := ambient.Scale(openSky).Add(keyLight.Scale(diffuse * (0.5 + openSky/2)))

	// Five squarings give a specular exponent of 32.
	specular := max(normal.Dot(s.light.back.Add(toEye).Unit()), 0)
	for range 5 {
		specular *= specular
	}
	linear := albedo.Times(albedo).Times(illumination).Add(white.Scale(0.2*specular*diffuse + 0.008*openSky))
	return vec{math.Sqrt(linear[0]), math.Sqrt(linear[1]), math.Sqrt(linear[2])}
}

// skyVisibility returns the share of the ambient light that reaches a point. The ground takes some, and
// so does each neighbour, which counts as a sphere: by the cosine to it, over its squared distance.
func (s *shader) skyVisibility(object *solid, offset, normal vec) float64 {
	height := (object.center[2] + offset[2] - s.floor) / s.robotSize
	visibility := 1 - 0.4*(1-max(normal[2], 0))*clamp01(1-height)
	// Each round takes the lowest set bit, and clears it.
	for mask := object.occluderMask; mask != 0; mask &= mask - 1 {
		toNeighbor := s.occluders[bits.TrailingZeros32(mask)].Sub(offset).Scale(1 / s.robotSize)
		if facing := normal.Dot(toNeighbor); facing > 0 {
			distanceSquared := max(toNeighbor.Dot(toNeighbor), 0.3)
			visibility *= 1 - min(s.occlusionStrength*facing/(distanceSquared*math.Sqrt(distanceSquared)), 0.7)
		}
	}
	return visibility
}

// labelCoverageAt returns how much a solid's label covers a point. On a sphere the label faces the
// camera, and any other solid has it on every side.
func (s *shader) labelCoverageAt(object *solid, offset, normal vec) float64 {
	textRight := s.right
	textUp := s.up
	if object.sphereRadius == 0 {
		textRight = up.Cross(normal)
		if isLevel := length(textRight) < 0.5; isLevel {
			textRight = vec{1, 0, 0}
		}
		textUp = normal.Cross(textRight)
	}
	return labelCoverage(object.label, offset.Dot(textRight)/s.robotSize, offset.Dot(textUp)/s.robotSize)
}
