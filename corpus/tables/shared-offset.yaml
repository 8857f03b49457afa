about: Two ranges may alias the same table offset.
source: DescriptorTable(CBV(b0, offset=0), SRV(t0, offset=0))
expect:
  dxc: {fields: {parameters: [{ranges: [{offset: 0}, {offset: 0}]}]}}
  clang: {fields: {parameters: [{ranges: [{offset: 0}, {offset: 0}]}]}}
