about: An entry of another class does not bind a register with the same number.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  StructuredBuffer<float> heights : register(t1);
  [RootSignature("UAV(u1)")]
  float main() : SV_Target { return heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=1\)'}
