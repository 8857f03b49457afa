about: clang refuses a second attribute that does not follow the first directly.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")]
  [numthreads(1, 1, 1)]
  [RootSignature("SRV(t0)")]
  void main() {}
expect:
  dxc: {fields: {parameters: [{type: SRV, register: 0}]}}
  clang: {id: err_disallowed_duplicate_attribute}
