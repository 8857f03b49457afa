about: An unbounded array without a register starts after the highest one taken.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> fixed : register(t5);
  Buffer<float> layers[];
  [RootSignature("SRV(t5)")]
  float main(uint i : INDEX) : SV_Target { return fixed[0] + layers[i][0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=6\)'}
