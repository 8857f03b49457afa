about: Within a class, faults come in the order of declaration, and not of register or use.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> high : register(t9);
  Buffer<float> low : register(t1);
  [RootSignature("")]
  float main() : SV_Target { return low[0] + high[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=9\)'}
