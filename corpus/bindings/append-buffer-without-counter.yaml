about: An append buffer has no counter if it is only measured.
args: -T ps_6_0 -E main
validate: true
hlsl: |
  AppendStructuredBuffer<float> queue : register(u1);
  [RootSignature("UAV(u1)")]
  float main() : SV_Target {
    uint count, stride;
    queue.GetDimensions(count, stride);
    return count;
  }
expect:
  dxc: accepted
