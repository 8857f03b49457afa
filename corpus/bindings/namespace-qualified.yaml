about: A qualified name uses the namespace's resource, and not the global one.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  namespace water { Buffer<float> heights : register(t4); }
  [RootSignature("")]
  float main() : SV_Target { return water::heights[0]; }
expect:
  dxc: {id: dxc-unbound-resource, message: 'SRV .*\(RegisterSpace=0, NumDescriptors=1, BaseShaderRegister=4\)'}
