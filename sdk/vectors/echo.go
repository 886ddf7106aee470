//go:build ignore

package main

// run sends back what it receives, so that frames.txt can check every type in both directions.
func run(bus *EchoBus) {
	for bus.Step() {
		p := bus.Plain.Latest
		sum := bus.Time() + bus.Dt() + float64(bus.Seed()) + bus.Parameters.Gain + float64(p.I16) + float64(p.F32)
		bus.PlainBack.Publish(EchoPlainBack(p))
		for i, m := range bus.Mixed.All {
			bus.MixedBack.Publish(EchoMixedBack(m))
			sum += bus.Mixed.Times[i]
		}
		bus.Metric("sum", sum)
		if bus.Time() > 0 {
			bus.Fail(bus.Mixed.Latest.Words[0])
		}
	}
}

func main() { DefineEcho(run).Main() }
