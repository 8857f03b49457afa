about: A use in the initialiser of a static global counts if that global is used.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  static float ground = heights[0];
  [RootSignature("")]
  float main() : SV_Target { return ground; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3\)'}
