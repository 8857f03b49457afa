about: clang's back end reports a table's first overflow once for each of its ranges.
source: DescriptorTable(CBV(b0), SRV(t4294967294, numDescriptors=3), UAV(u4294967294, numDescriptors=3))
expect:
  dxc: {id: dxc-register-overflow}
  clang: {back_end: {message: "^(Overflow for shader register range: SRV\\(register=4294967294, space=0\\)\\n?){3}$"}}
