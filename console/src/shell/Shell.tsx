import { Box, Burger, Drawer } from "@mantine/core";
import { useDisclosure, useMediaQuery } from "@mantine/hooks";
import { Link, Outlet, useLocation } from "@tanstack/react-router";
import { useEffect, useMemo } from "react";
import type { Schemas } from "../api/client";
import { useEventStream } from "../api/events";
import { useGet } from "../api/queries";
import { useToken } from "../api/token";
import { DialogHost } from "../components/dialogs";
import { Logo } from "../components/SliceGlyph";
import { Loaded, Notice } from "../components/states";
import { SignIn } from "../entrance/SignIn";
import { useBrand } from "./brand";
import { MeContext, withRoles } from "./me";
import { Navigation } from "./Navigation";
import type { Panel } from "./panels";
import classes from "./shell.module.css";

/** Signing in happens in place, so an address survives it. */
export function Shell({ panels }: { panels: Panel[] }) {
  const token = useToken();
  return token ? <SignedIn key={token} panels={panels} /> : <SignIn />;
}

function SignedIn({ panels }: { panels: Panel[] }) {
  const connected = useEventStream();
  return (
    <>
      <Loaded query={useGet("/me")}>{(user) => <Frame user={user} panels={panels} />}</Loaded>
      {!connected && (
        <div className={classes.offline}>
          <Notice tone="warn">Reconnecting to the server. Sessions keep running meanwhile.</Notice>
        </div>
      )}
    </>
  );
}

function Frame({ user, panels }: { user: Schemas["User"]; panels: Panel[] }) {
  const me = useMemo(() => withRoles(user), [user]);
  const isNarrow = useMediaQuery("(max-width: 860px)", false, { getInitialValueInEffect: false });
  const [menuIsOpen, { open, close }] = useDisclosure();
  const address = useLocation({ select: (location) => location.pathname });
  useEffect(close, [address, close]);
  const { name } = useBrand();
  const brand = (
    <Link to="/" className={classes.brand}>
      <Logo />
      <span style={{ minWidth: 0, overflowWrap: "anywhere", lineHeight: 1.2 }}>{name}</span>
    </Link>
  );
  return (
    <MeContext value={me}>
      <DialogHost address={address}>
        <div className={classes.shell} data-narrow={isNarrow || undefined}>
          <a
            href="#content"
            className={classes.skip}
            onClick={(event) => {
              event.preventDefault();
              document.getElementById("content")?.focus();
            }}
          >
            Skip to the content
          </a>
          {isNarrow ? (
            <header className={classes.topbar}>
              {brand}
              <Burger size="sm" aria-label="Menu" opened={menuIsOpen} onClick={open} />
              <Drawer opened={menuIsOpen} onClose={close} title="Menu" position="right" size={280}>
                <Navigation panels={panels} />
              </Drawer>
            </header>
          ) : (
            <header className={classes.sidebar}>
              {brand}
              <Navigation panels={panels} />
            </header>
          )}
          <main id="content" tabIndex={-1} className={classes.main}>
            {me.pending && (
              <Box mb="md">
                <Notice tone="warn">
                  Your account waits for an admin to approve or fund it. Until then it has no
                  sessions or volumes.
                </Notice>
              </Box>
            )}
            <Outlet />
          </main>
        </div>
      </DialogHost>
    </MeContext>
  );
}
