import { Button, Group, Text } from "@mantine/core";
import { useBlocker } from "@tanstack/react-router";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../api/problems";
import { refreshEverything } from "../../api/queries";
import { Surface } from "../../components/Page";
import { Notice } from "../../components/states";
import { Meter } from "../../components/values";
import { formatBytes, plural } from "../../format/quantities";
import type { SessionFiles } from "../../gateway/files";

interface Progress {
  name: string;
  sent: number;
  total: number;
}

/** Sends files one after another, and stops at the first that fails. */
export function useUploads(files: SessionFiles) {
  const [progress, setProgress] = useState<Progress>();
  const [failure, setFailure] = useState("");
  const sending = useRef<AbortController>(null);
  const cancel = () => sending.current?.abort();
  useEffect(() => () => sending.current?.abort(), []);
  useBlocker({
    disabled: !progress,
    shouldBlockFn: ({ current, next }) =>
      next.pathname !== current.pathname && !confirm("Leave, and cancel the upload?"),
  });

  const start = async (folder: string, chosen: File[]) => {
    const { signal } = (sending.current = new AbortController());
    const total = chosen.reduce((sum, file) => sum + file.size, 0);
    let done = 0;
    setFailure("");
    for (const [index, file] of chosen.entries()) {
      const report = (bytes: number) => setProgress({ name: file.name, sent: done + bytes, total });
      report(0);
      try {
        await files.upload(`${folder}/${file.name}`, file, report, signal);
      } catch (error) {
        const left = chosen.length - index - 1;
        const what = left
          ? `${file.name} and ${plural(left, "more file")} were`
          : `${file.name} was`;
        if (!signal.aborted) setFailure(`${what} not uploaded. ${messageOf(error)}`);
        break;
      }
      done += file.size;
    }
    setProgress(undefined);
    refreshEverything();
  };
  return { progress, failure, start, cancel };
}

export function UploadProgress({
  uploads: { progress, failure, cancel },
}: {
  uploads: ReturnType<typeof useUploads>;
}) {
  if (!progress) return failure && <Notice tone="bad">{failure}</Notice>;
  return (
    <Surface p="sm">
      <Group wrap="nowrap" mb={6}>
        <Text truncate flex={1}>
          Uploading {progress.name}
        </Text>
        <Text c="dimmed" className="figure">
          {formatBytes(progress.sent)} of {formatBytes(progress.total)}
        </Text>
        <Button size="compact-sm" variant="default" onClick={cancel}>
          Cancel
        </Button>
      </Group>
      <Meter label="Upload" value={progress.sent} max={progress.total} />
    </Surface>
  );
}
