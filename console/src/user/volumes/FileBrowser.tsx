import {
  ActionIcon,
  Breadcrumbs,
  Button,
  FileButton,
  Group,
  Stack,
  TextInput,
} from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { getRouteApi, useNavigate } from "@tanstack/react-router";
import {
  Download,
  File,
  FileSymlink,
  Folder,
  FolderOpen,
  FolderPlus,
  RefreshCw,
  Trash2,
  Upload,
} from "lucide-react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { notifyFailure } from "../../api/queries";
import { type Column, DataTable } from "../../components/DataTable";
import { Confirm, FormDialog, useDialog } from "../../components/dialogs";
import { RowLink } from "../../components/links";
import { Empty, Notice } from "../../components/states";
import { When } from "../../components/values";
import { formatBytes, plural } from "../../format/quantities";
import { type Entry, SessionFiles } from "../../gateway/files";
import { UploadProgress, useUploads } from "./uploads";

const route = getRouteApi("/signed-in/volumes/$volume");

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function foldersFirst(a: Entry, b: Entry) {
  return Number(b.kind === "folder") - Number(a.kind === "folder") || byName(a.name, b.name);
}

interface FileBrowserProps {
  sessionId: string;
  /** Where the volume is in that session. */
  root: string;
  name: string;
  readOnly: boolean;
}

export function FileBrowser({ sessionId, root, name, readOnly }: FileBrowserProps) {
  const [files] = useState(() => new SessionFiles(sessionId));
  const steps = (route.useSearch().path ?? "")
    .split("/")
    .filter((step: string) => !["", ".", ".."].includes(step));
  const folder = [root || ".", ...steps].join("/");
  const params = route.useParams();
  const navigate = useNavigate();
  const show = useDialog();
  const listing = useQuery({
    queryKey: ["files", sessionId, folder],
    queryFn: async ({ signal }) => {
      const { entries, truncated } = await files.list(folder, signal);
      return { entries: entries.sort(foldersFirst), truncated };
    },
    staleTime: 0, // programs change files without any event
  });
  const entries = listing.data?.entries;
  const uploads = useUploads(files);
  const resetPicker = useRef<() => void>(null);
  const canUpload = !readOnly && !!entries && !uploads.progress;

  const upload = (chosen: File[]) => {
    resetPicker.current?.();
    const replaced = chosen.filter((file) => entries?.some((entry) => entry.name === file.name));
    const start = async () => void uploads.start(folder, chosen);
    if (!replaced.length) return void start();
    show(
      <Confirm
        title={`Replace ${plural(replaced.length, "file")}?`}
        action="Replace"
        onSubmit={start}
      >
        This folder already has {replaced.map((file) => file.name).join(", ")}.
      </Confirm>,
    );
  };
  const drop = (event: DragEvent) => {
    event.preventDefault();
    if ([...event.dataTransfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      notifyFailure("Only files can be uploaded here. Copy a folder with `aliquot cp` or rsync.");
    } else if (canUpload) upload([...event.dataTransfer.files]);
  };
  const columns: Column<Entry>[] = [
    { header: "Name", cell: (entry) => <Name entry={entry} steps={steps} /> },
    {
      header: "Size",
      width: 90,
      align: "right",
      cell: ({ kind, size }) =>
        kind === "file" && <span className="figure">{formatBytes(size)}</span>,
    },
    {
      header: "Changed",
      from: "sm",
      width: 130,
      align: "right",
      cell: (entry) => <When at={entry.modified_at} />,
    },
    {
      header: "Actions",
      hideHeader: true,
      width: 86,
      cell: (entry) => (
        <EntryActions
          files={files}
          entry={entry}
          path={`${folder}/${entry.name}`}
          readOnly={readOnly}
        />
      ),
    },
  ];
  return (
    <Stack gap="xs" onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Group justify="space-between" gap="xs">
        <Breadcrumbs
          component="nav"
          aria-label="Folder"
          separatorMargin={6}
          style={{ flexWrap: "wrap", rowGap: 8, minWidth: 0, overflow: "hidden" }}
          p={4}
        >
          {[name, ...steps].map((step, depth) => (
            <FolderLink key={depth} steps={steps.slice(0, depth)}>
              {step}
            </FolderLink>
          ))}
        </Breadcrumbs>
        <Group gap="xs">
          <ActionIcon aria-label="Refresh" size={36} onClick={() => listing.refetch()}>
            <RefreshCw size={15} />
          </ActionIcon>
          {!readOnly && (
            <>
              <Button
                variant="default"
                leftSection={<FolderPlus size={15} />}
                onClick={() => show(<NewFolder files={files} parent={folder} />)}
              >
                New folder
              </Button>
              <FileButton multiple onChange={upload} resetRef={resetPicker}>
                {(picker) => (
                  <Button {...picker} disabled={!canUpload} leftSection={<Upload size={15} />}>
                    Upload
                  </Button>
                )}
              </FileButton>
            </>
          )}
        </Group>
      </Group>
      <UploadProgress uploads={uploads} />
      {listing.data?.truncated && (
        <Notice tone="warn">
          This folder is too large to list whole: only{" "}
          {plural(entries?.length ?? 0, "entry", "entries")} are shown.
        </Notice>
      )}
      <DataTable
        label="Files"
        rows={{ data: entries, error: listing.error, refetch: listing.refetch }}
        columns={columns}
        rowKey={(entry) => entry.name}
        rowHeight={42}
        onOpen={(entry) =>
          entry.kind === "folder" &&
          navigate({
            to: "/volumes/$volume",
            params,
            search: { path: [...steps, entry.name].join("/") },
          })
        }
        empty={
          <Empty icon={FolderOpen} title="This folder is empty">
            {!readOnly && "Drop files here, or choose Upload."}
          </Empty>
        }
      />
    </Stack>
  );
}

function FolderLink({ steps, children }: { steps: string[]; children: ReactNode }) {
  return (
    <RowLink
      to="/volumes/$volume"
      params={route.useParams()}
      search={{ path: steps.join("/") || undefined }}
      activeOptions={{ exact: true }}
      preload={false}
    >
      {children}
    </RowLink>
  );
}

function Name({ entry: { name, kind }, steps }: { entry: Entry; steps: string[] }) {
  const isFolder = kind === "folder";
  const Icon = isFolder ? Folder : kind === "link" ? FileSymlink : File;
  return (
    <span title={name}>
      <Icon
        size={16}
        color={isFolder ? "var(--accent)" : "var(--muted)"}
        style={{ marginRight: 10, verticalAlign: -3 }}
      />
      {isFolder || kind === "link" ? (
        <FolderLink steps={[...steps, name]}>{name}</FolderLink>
      ) : (
        name
      )}
    </span>
  );
}

interface EntryActionsProps {
  files: SessionFiles;
  entry: Entry;
  path: string;
  readOnly: boolean;
}

function EntryActions({ files, entry: { name, kind }, path, readOnly }: EntryActionsProps) {
  const show = useDialog();
  const confirm = (
    <Confirm title={`Delete ${name}?`} action="Delete" onSubmit={() => files.remove(path)}>
      {kind === "folder" ? "The folder and all that is in it" : "It"} cannot be restored.
    </Confirm>
  );
  return (
    <Group gap={2} justify="flex-end" wrap="nowrap">
      {["file", "folder"].includes(kind) && (
        <ActionIcon
          aria-label={`Download ${name}`}
          title="Download"
          onClick={() => files.download(path).catch(notifyFailure)}
        >
          <Download size={15} />
        </ActionIcon>
      )}
      {!readOnly && (
        <ActionIcon aria-label={`Delete ${name}`} title="Delete" onClick={() => show(confirm)}>
          <Trash2 size={15} />
        </ActionIcon>
      )}
    </Group>
  );
}

function NewFolder({ files, parent }: { files: SessionFiles; parent: string }) {
  const [name, setName] = useState("");
  return (
    <FormDialog
      title="New folder"
      action="Create folder"
      onSubmit={() => files.makeFolder(`${parent}/${name}`)}
    >
      <TextInput
        label="Name"
        required
        data-autofocus
        autoComplete="off"
        pattern="(?!\.\.?$)[^\/]+"
        title="A name without a slash"
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </FormDialog>
  );
}
