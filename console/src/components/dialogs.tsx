import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { createContext, type ReactNode, useContext, useEffect, useRef, useState } from "react";
import { refreshEverything } from "../api/queries";
import { Notice } from "./states";
import { Copyable } from "./values";

const DialogContext = createContext<(dialog: ReactNode) => void>(() => {});
const CloseContext = createContext(() => {});

/** Dialogs live here, above the pages, so that they outlast the row or menu that opened them. */
export function DialogHost({ address, children }: { address: string; children: ReactNode }) {
  const [shown, setShown] = useState<{ dialog: ReactNode; serial: number } | null>(null);
  const opener = useRef<HTMLElement | null>(null);
  const [show] = useState(() => (dialog: ReactNode) => {
    const focused = document.activeElement as HTMLElement | null;
    const menuButton = focused?.closest("[role=menu]")?.getAttribute("aria-labelledby");
    opener.current ??= menuButton ? document.getElementById(menuButton) : focused;
    setShown((last) => ({ dialog, serial: (last?.serial ?? 0) + 1 }));
  });
  useEffect(() => setShown(null), [address]);
  useEffect(() => {
    if (shown) return;
    opener.current?.focus({ preventScroll: true });
    opener.current = null;
  }, [shown]);
  // Only its own closing counts, so a dialog can hand over to the next as it submits.
  const close = () => setShown((now) => (now === shown ? null : now));
  return (
    <DialogContext value={show}>
      {children}
      <CloseContext value={close} key={shown?.serial}>
        {shown?.dialog}
      </CloseContext>
    </DialogContext>
  );
}

/** `const show = useDialog()`, then `show(<Confirm ... />)`. */
export function useDialog() {
  return useContext(DialogContext);
}

/** For use inside a dialog. */
export function useCloseDialog() {
  return useContext(CloseContext);
}

interface DialogProps {
  title: string;
  size?: string;
  children?: ReactNode;
}

export function Dialog({ title, size, children }: DialogProps) {
  return (
    <Modal opened onClose={useCloseDialog()} title={title} size={size} returnFocus={false}>
      {children}
    </Modal>
  );
}

interface FormProps {
  /** The words on the button. */
  action: string;
  /** If it throws, the form stays and shows why. */
  onSubmit: () => Promise<unknown>;
  onDone?: () => void;
  onCancel?: () => void;
  danger?: boolean;
  disabled?: boolean;
  fullWidth?: boolean;
  children?: ReactNode;
}

export function Form({ action, onSubmit, onDone, onCancel, children, ...button }: FormProps) {
  const submit = useMutation({
    mutationFn: onSubmit,
    onSuccess: () => {
      refreshEverything();
      onDone?.();
    },
  });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!submit.isPending) submit.mutate();
      }}
    >
      <Stack>
        {children}
        {submit.error && <Notice tone="bad">{submit.error.message}</Notice>}
        <Group justify="flex-end" gap="xs" mt={4}>
          {onCancel && (
            <Button variant="default" onClick={onCancel}>
              Cancel
            </Button>
          )}
          <Button
            type="submit"
            color={button.danger ? "red" : undefined}
            loading={submit.isPending}
            disabled={button.disabled}
            fullWidth={button.fullWidth}
          >
            {action}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}

type FormDialogProps = DialogProps & Pick<FormProps, "action" | "onSubmit" | "danger" | "disabled">;

/** Closes once `onSubmit` succeeds. Give its first field `data-autofocus`. */
export function FormDialog({ title, size, ...form }: FormDialogProps) {
  const close = useCloseDialog();
  return (
    <Dialog title={title} size={size}>
      <Form {...form} onDone={close} onCancel={close} />
    </Dialog>
  );
}

/** Asks before something that cannot simply be undone. The children say what will happen. */
export function Confirm({ children, danger = true, ...dialog }: FormDialogProps) {
  return (
    <FormDialog danger={danger} {...dialog}>
      <Text component="div">{children}</Text>
    </FormDialog>
  );
}

/** Shows a key, token or link that cannot be seen again. */
export function ShownOnce({ title, value, children }: DialogProps & { value: string }) {
  const close = useCloseDialog();
  return (
    <Dialog title={title} size="lg">
      <Stack>
        <Text component="div">{children}</Text>
        <Copyable value={value} />
        <Button onClick={close} ml="auto">
          Done
        </Button>
      </Stack>
    </Dialog>
  );
}
