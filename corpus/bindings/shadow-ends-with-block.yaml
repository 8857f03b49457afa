about: A resource is visible again after the block that hid it.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  [RootSignature("")]
  float main() : SV_Target {
    { float heights = 1; }
    return heights[0];
  }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=3\)'}
