about: A use counts through any depth of calls.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  float height() { return heights[0]; }
  float doubled() { return 2 * height(); }
  [RootSignature("")]
  float main() : SV_Target { return doubled(); }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3\)'}
