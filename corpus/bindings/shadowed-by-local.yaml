about: A local variable hides a resource of the same name.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  Buffer<float> heights : register(t3);
  [RootSignature("")]
  float main() : SV_Target {
    float heights = 1;
    return heights;
  }
expect:
  dxc: accepted
