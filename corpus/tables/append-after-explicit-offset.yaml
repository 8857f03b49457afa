about: Only the range directly before decides whether appending is possible.
source: DescriptorTable(CBV(b0, numDescriptors=unbounded), SRV(t0, offset=0), UAV(u0))
expect:
  dxc: {fields: {parameters: [{ranges: [{offset: append}, {offset: 0}, {offset: append}]}]}}
  clang: {fields: {parameters: [{ranges: [{offset: append}, {offset: 0}, {offset: append}]}]}}
