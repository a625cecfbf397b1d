import { PRIVACY_POINTS, PRIVACY_SUMMARY } from "../../../content/site/privacy.ts";
import type { Point } from "../../../content/site/shapes.ts";
import { ArrowLink, ContactLinks } from "../parts/links.tsx";
import { HeadedPoints } from "../parts/sections.tsx";
import { useSite } from "../site-context.ts";

export function PrivacyPage() {
  const { name, video_url, origin } = useSite();
  const video = video_url ? new URL(video_url) : undefined;
  const videoPoints: Point[] =
    video && video.origin !== origin
      ? [["Background video", `Some pages play a video from ${video.hostname}, which sees your network address.`]]
      : [];
  return (
    <HeadedPoints points={[...PRIVACY_POINTS, ...videoPoints]} as="h2">
      <h1 className="text-section">Privacy Notice</h1>
      <p className="lede mt-5">{PRIVACY_SUMMARY}</p>
      <p className="mt-5 text-muted">Responsible for your details: {name}</p>
      <ContactLinks className="mb-3" />
      <ArrowLink label="Write to us" to="/contact" />
    </HeadedPoints>
  );
}
