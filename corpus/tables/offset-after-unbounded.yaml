about: A range with an explicit offset may follow an unbounded one.
source: DescriptorTable(SRV(t0, numDescriptors=unbounded), UAV(u0, offset=0))
expect:
  dxc: {fields: {parameters: [{ranges: [{offset: append}, {offset: 0}]}]}}
  clang: {fields: {parameters: [{ranges: [{offset: append}, {offset: 0}]}]}}
